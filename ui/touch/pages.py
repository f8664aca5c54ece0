"""Every page that the menu or a `Go` can open. Each is imported only when it is first opened."""

# name: (its title in the menu, or "" to leave it out; "module.Class" within ui.touch)
PAGES: dict[str, tuple[str, str]] = {
    "table": ("", "table_page.TablePage"),
    "call": ("Call a game", "game_list.CallList"),
    "why": ("", "why_page.WhyPage"),
    "ranking": ("Ranking of hands", "ranking_page.RankingPage"),
    "training": ("Dealer training", "training.home.TrainingPage"),
    "video-poker": ("Video poker", "video_poker.VideoPokerPage"),
    "invent": ("Invent a game", "game_list.CopyList"),
    "players": ("Players", "evening.players.PlayersPage"),
    "rebuy": ("Rebuy", "evening.buying.RebuyPage"),
    "settle": ("Settle up", "evening.settle.SettlePage"),
    "stakes": ("Stakes and chips", "evening.stakes.StakesPage"),
    "house": ("House rules", "evening.house.HousePage"),
    "jackpots": ("Jackpots", "evening.jackpots.JackpotsPage"),
    "log": ("Hand log", "evening.log.LogPage"),
    "past": ("Past evenings", "evening.past.PastPage"),
    "sight": ("What it can see", "evening.sight.SightPage"),
    "voice": ("Voice", "evening.voice.VoicePage"),
    "sensors": ("Sensors", "set_up.home.SetUpPage"),
    "share": ("Second screen", "share_page.SharePage"),
    "power": ("Backup and power", "power_page.PowerPage"),
}
