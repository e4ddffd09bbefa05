from clubrater.club.club import Club
from clubrater.model.event import Game
from clubrater.model.result import Result
from tests.support import TODAY, games, join, lines


def players(club, count):
    return [join(club, f"Player {n:02}", 2000 - 20 * n) for n in range(1, count + 1)]


def start(director, club, *event, **details):
    """A new event with every member in it, and its first round paired."""
    director.open(club)
    director.new_event(*event, **details)
    director.press("Ctrl+Return")
    director.click("Tick all")
    director.press("Ctrl+Return", "Return")


def score_and_pair_on(director, keys="10="):
    boards = sum(1 for (number,) in director.table("Boards", "Bd") if number)
    director.type((keys * boards)[:boards])
    director.press("Ctrl+Return", "Ctrl+Return")


def test_a_club_night_with_a_walk_in_and_two_latecomers(director, club):
    players(club, 30)
    director.open(club)
    director.new_event("Club night", "Club night")
    director.press("Return")
    director.type("".join(f"{n:02}\n" for n in range(1, 24)) + "Walt Walker\n\n")
    assert "24 here" in director.sees
    director.press("Ctrl+Return")
    director.click("Accept and print")
    assert "Walt Walker" in director.preview
    director.press("Ctrl+1")
    seated = director.table("Boards", "Bd", "White", "Black")
    director.press("Ctrl+L")
    director.type("29\n30\n")
    director.press("Ctrl+Return", "Return")
    *kept, late = director.table("Boards", "Bd", "White", "Black")
    assert (kept, len(seated)) == (seated, 12)
    assert set(late) == {"13", "Player 29", "Player 30"}


def test_a_proposal_can_be_changed_and_says_why(director, club):
    players(club, 4)
    start(director, club, "Open", "Swiss")
    director.click("Why this pairing?")
    assert "the top half of the seeding meets the bottom half" in director.sees
    director.menu("Unpair this round")
    director.press("Ctrl+Return")
    proposed = [("Player 01", "Player 03"), ("Player 04", "Player 02")]
    assert (director.table("Proposed boards", "White", "Black"), games(club)) == (proposed, [])
    director.press("Space", "Down", "Space")
    director.click("Swap colours")
    director.press("Return")
    assert director.table("Boards", "White", "Black") == [
        ("Player 04", "Player 03"),
        ("Player 02", "Player 01"),
    ]


def test_a_loser_moves_to_another_section(director, club):
    players(club, 4)
    start(director, club, "Congress", "Swiss", sections="Open, Minor")
    director.type("11")
    director.tab("Players")
    director.point_at("Entries", "Player 03")
    director.menu("Minor")
    director.tab("Crosstable")
    table = {row[0]: row[1:] for row in director.table("Crosstable", "Name", "No.", "R1", "Points")}
    assert table["Player 01"][1:] == (f"{table['Player 03'][0]}w1", "1")
    director.choose("Section", "Section: Minor")
    assert director.table("Crosstable", "Name", "Points") == [("Player 03", "0")]
    assert lines(club)["Player 03"].games == 1


def test_nobody_gets_the_bye_twice_even_across_a_report(director, club, tmp_path):
    players(club, 17)
    settings = {"Event": {"Rounds": "7"}, "Points": {"Allocated bye": "0,5"}}
    start(director, club, "Open", "Swiss", settings)
    for _ in range(3):
        score_and_pair_on(director)
        director.press("Return")
    director.will_pick(tmp_path / "open.trf")
    director.type("10=10=10")
    director.menu("Export as TRF")
    with Club.create(tmp_path / "other.club", "Other") as other:
        director.open(other)
        director.press("Ctrl+I")
        director.click("Import")
        director.press("Ctrl+Return", "Return")
        for _ in range(2):
            score_and_pair_on(director)
            director.press("Return")
        assert len({name for name, *_ in games(other, result=Result.BYE)}) == 7
        director.tab("Standings")
        points = [text.replace("½", ".5") for (text,) in director.table("Standings", "Points")]
        assert sum(map(float, points)) == 6 * 8 + 7 * 0.5


def test_with_no_legal_pairing_the_director_is_told_why_and_offered_a_way_on(
    director, club, take_in
):
    # Players 1, 2 and 3 have each met 4, 5 and 6, so one of the three is always left over.
    players(club, 6)
    rows = (
        f"{TODAY},Open,{r + 1},Player 0{w + 1},Player 0{(w + r) % 3 + 4},=\n"
        for r in range(3)
        for w in range(3)
    )
    take_in("date,event,round,white,black,result\n" + "".join(rows))
    director.open(club)
    director.menu("Settings…")
    director.choose("Kind", "Swiss")
    director.click("Save")
    director.press("Ctrl+Return")
    assert "No legal pairing" in director.sees
    director.click("Pair with the fewest rematches")
    assert director.sees.count("already met") == 1
    director.press("Return")
    assert len(games(club, round=4)) == 3


def test_a_double_round_robin_of_nine_with_two_forfeits(director, club):
    players(club, 9)
    start(director, club, "League", "Round robin", {"Pairing": {"Double round robin": True}})
    for _ in range(17):
        score_and_pair_on(director, "1")
        director.press("Return")
    director.type("1111")
    last_two = [g for g in club.file.all(Game) if 5 in g.players and g.black_id][-2:]
    for game in last_two:
        director.choose("Round", f"Round {game.round},")
        director.point_at("Boards", "Player 05")
        director.type("f0" if game.white_id == 5 else "f1")
    director.choose("Round", "Round 18")
    assert sum(int(points) for (points,) in director.table("Standings", "Points")) == 72
    assert sum(line.games for line in lines(club).values()) == 2 * 70


def test_siblings_are_kept_apart_and_age_tables_show_no_birthday(director, club):
    for name, rating, age in (
        ("Ann Roy", 1900, 10),
        ("Cy Li", 1800, 15),
        ("Bo Roy", 1700, 16),
        ("Di Ng", 1600, 40),
    ):
        join(club, name, rating, born=f"{TODAY.year - age}-03-17")
    categories = {"Categories": "U12, 12-17, adult", "Ages are taken on": f"{TODAY.year}-09-01"}
    start(director, club, "Juniors", "Swiss", {"Standings": categories})
    director.press("Ctrl+Z")
    director.tab("Players")
    for name in ("Ann Roy", "Bo Roy"):
        director.point_at("Entries", name)
        director.press("Return")
        director.fill("Kept apart", "Roy\n")
    director.press("Ctrl+Return", "Return")
    assert {"Ann Roy", "Bo Roy"} not in map(set, director.table("Boards", "White", "Black"))
    director.tab("Standings")
    for table, names in (
        ("Under 12", {"Ann Roy"}),
        ("Aged 12", {"Cy Li", "Bo Roy"}),
        ("Adults", {"Di Ng"}),
    ):
        director.choose("Table", table)
        assert {name for (name,) in director.table("Standings", "Name")} == names
    director.press("Ctrl+P")
    assert "Aged 12 to 17" in director.preview
    assert str(TODAY.year - 10) not in director.preview


def test_a_late_joiner_with_six_wins_has_not_yet_qualified(director, club, take_in):
    rows = [f"{TODAY},League,{n},Al,Bo,=\n" for n in range(1, 13)]
    rows += [f"{TODAY},League,{n},Late,Cy,1-0\n" for n in range(7, 13)]
    take_in("date,event,round,white,black,result\n" + "".join(rows))
    director.open(club)
    director.menu("Settings…")
    director.tab("Standings")
    director.choose("Rank by", "Percentage")
    director.fill("Games to qualify", "8\n")
    director.tab("Standings")
    assert director.table("Standings", "#", "Name", "%", "Note")[1:3] == [
        ("1", "Bo", "50.0", ""),
        ("–", "Late", "100.0", "not yet qualified"),
    ]


def test_a_bye_is_asked_for_ahead_and_a_tiebreak_shows_its_working(director, club):
    players(club, 4)
    start(director, club, "Open", "Swiss")
    director.type("11")
    director.tab("Players")
    director.point_at("Entries", "Player 02")
    director.press("Return")
    director.choose("Round 2", "half-point bye")
    director.click("Save")
    director.tab("Standings")
    director.point_at("Standings", "Player 03")
    director.press(*["Right"] * 5)
    assert "Round 1, lost to Player 01: 1" in director.sees
    director.press("Ctrl+Return", "Ctrl+Return", "Return")
    assert games(club, round=2)[-1] == ("Player 02", None, "half-point bye")


def test_sections_are_turned_by_keyboard(director, club):
    director.open(club)
    director.new_event("Open", "Swiss", sections="Major, Minor")
    director.press("Alt+Down")
    assert director.field("Section").currentText() == "Section: Minor"
    director.press("Alt+Down", "Alt+Up")
    assert director.field("Section").currentText() == "Section: Major"
