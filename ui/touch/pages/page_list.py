"""Every page that can be opened by name. Each is imported only when it is first opened."""

# Each page's name leads to its title in the menu, and its "module.Class" within ui.touch.pages.
# The title is "" for a page that the menu leaves out, or offers only at some times.
PAGES: dict[str, tuple[str, str]] = {
    "table": ("", "play.table_page.TablePage"),
    "call": ("Call a game", "calling.game_list.CallList"),
    "why": ("", "play.why_page.WhyPage"),
    "who-wins": ("Who wins?", "who_wins.hands_page.WhoWinsPage"),
    "ranking": ("Ranking of hands", "play.ranking_page.RankingPage"),
    "etiquette": ("Etiquette", "play.etiquette_page.EtiquettePage"),
    "training": ("Dealer training", "training.home.TrainingPage"),
    "video-poker": ("Video poker", "video_poker_page.VideoPokerPage"),
    "invent": ("Invent a game", "calling.game_list.CopyList"),
    "players": ("Players", "evening.players.PlayersPage"),
    "rebuy": ("Rebuy", "evening.buy_in.RebuyPage"),
    "count": ("", "evening.chip_count.ChipCountPage"),
    "settle": ("Settle up", "evening.settle_up.SettlePage"),
    "move": ("Move chips", "evening.move_chips.MoveChipsPage"),
    "debts": ("Debts", "evening.debts.DebtsPage"),
    "names": ("Names", "evening.names.NamesPage"),
    "stakes": ("Stakes and chips", "evening.stakes.StakesPage"),
    "house": ("House rules", "evening.house_rules.HousePage"),
    "jackpots": ("Jackpots", "evening.jackpots.JackpotsPage"),
    "log": ("Hand log", "evening.hand_log.LogPage"),
    "past": ("Past evenings", "evening.past_evenings.PastPage"),
    "import": ("Import results", "evening.import_results.ImportPage"),
    "privacy": ("What it can see", "box.privacy_page.PrivacyPage"),
    "voice": ("Voice", "box.voice_page.VoicePage"),
    "sensors": ("Sensors", "set_up.home.SetUpPage"),
    "share": ("Second screen", "box.share_page.SharePage"),
    "power": ("Backup and power", "box.power_page.PowerPage"),
}
