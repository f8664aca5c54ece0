"""Every page that the menu or a `Go` can open. Each is imported only when it is first opened."""

# name: (its title in the menu, or "" to leave it out; "module.Class" within ui.touch)
PAGES: dict[str, tuple[str, str]] = {
    "table": ("", "table_page.TablePage"),
    "call": ("Call a game", "game_list.CallList"),
    "why": ("", "why_page.WhyPage"),
    "ranking": ("Ranking of hands", "ranking_page.RankingPage"),
    "invent": ("Invent a game", "game_list.CopyList"),
    "sensors": ("Sensors", "set_up.home.SetUpPage"),
}
