"""Format 1, as released."""

# No foreign key cascades: whatever an operation removes must pass through the journal.
_TABLES = """
CREATE TABLE club (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    name TEXT NOT NULL,
    printing TEXT NOT NULL,
    backup_folder TEXT NOT NULL
) STRICT;

CREATE TABLE logo (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    png TEXT NOT NULL
) STRICT;

CREATE TABLE members (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL,
    family_name TEXT NOT NULL,
    status TEXT NOT NULL,
    born TEXT,
    fide_id TEXT,
    fide_rating INTEGER,
    fide_k INTEGER,
    uschess_id TEXT,
    uschess_rating INTEGER,
    uschess_games INTEGER
) STRICT;

CREATE TABLE former_names (
    id INTEGER PRIMARY KEY,
    member_id INTEGER NOT NULL REFERENCES members,
    name TEXT NOT NULL
) STRICT;

CREATE TABLE rating_lists (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL,
    system TEXT NOT NULL,
    settings TEXT NOT NULL
) STRICT;

CREATE TABLE openings (
    id INTEGER PRIMARY KEY,
    list_id INTEGER NOT NULL REFERENCES rating_lists,
    member_id INTEGER NOT NULL REFERENCES members,
    rating REAL,
    games INTEGER CHECK (games >= 0),
    peak REAL,
    rd REAL CHECK (rd > 0),
    UNIQUE (member_id, list_id)
) STRICT;

CREATE TABLE adjustments (
    id INTEGER PRIMARY KEY,
    list_id INTEGER NOT NULL REFERENCES rating_lists,
    member_id INTEGER NOT NULL REFERENCES members,
    date TEXT NOT NULL,
    rating REAL NOT NULL,
    rd REAL CHECK (rd > 0),
    reason TEXT NOT NULL
) STRICT;

CREATE TABLE trials (
    id INTEGER PRIMARY KEY,
    list_id INTEGER NOT NULL REFERENCES rating_lists,
    member_id INTEGER NOT NULL REFERENCES members,
    opened TEXT NOT NULL,
    closed TEXT
) STRICT;

CREATE TABLE postings (
    id INTEGER PRIMARY KEY,
    list_id INTEGER NOT NULL REFERENCES rating_lists,
    date TEXT NOT NULL,
    published TEXT NOT NULL,
    system TEXT NOT NULL,
    settings TEXT NOT NULL,
    change_meaning TEXT NOT NULL,
    last_date TEXT,
    last_event_id INTEGER,
    last_round INTEGER
) STRICT;

CREATE TABLE posted_ratings (
    id INTEGER PRIMARY KEY,
    posting_id INTEGER NOT NULL REFERENCES postings,
    member_id INTEGER NOT NULL REFERENCES members,
    block TEXT NOT NULL,
    rank INTEGER,
    rating REAL NOT NULL,
    change REAL,
    games INTEGER NOT NULL,
    k REAL NOT NULL,
    tier TEXT NOT NULL,
    form INTEGER NOT NULL,
    streak TEXT,
    rd REAL
) STRICT;
CREATE INDEX posted_ratings_by_posting ON posted_ratings (posting_id);
CREATE INDEX posted_ratings_by_member ON posted_ratings (member_id);

CREATE TABLE events (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL,
    kind TEXT NOT NULL,
    settings TEXT NOT NULL,
    position INTEGER NOT NULL
) STRICT;

CREATE TABLE feeds (
    id INTEGER PRIMARY KEY,
    event_id INTEGER NOT NULL REFERENCES events,
    list_id INTEGER NOT NULL REFERENCES rating_lists,
    UNIQUE (event_id, list_id)
) STRICT;

CREATE TABLE sections (
    id INTEGER PRIMARY KEY,
    event_id INTEGER NOT NULL REFERENCES events,
    name TEXT NOT NULL
) STRICT;
CREATE INDEX sections_by_event ON sections (event_id);

CREATE TABLE rounds (
    id INTEGER PRIMARY KEY,
    event_id INTEGER NOT NULL REFERENCES events,
    number INTEGER NOT NULL,
    date TEXT,
    finished INTEGER NOT NULL,
    UNIQUE (event_id, number)
) STRICT;

CREATE TABLE entries (
    id INTEGER PRIMARY KEY,
    section_id INTEGER NOT NULL REFERENCES sections,
    member_id INTEGER NOT NULL REFERENCES members,
    number INTEGER,
    rating INTEGER,
    joined INTEGER,
    present INTEGER NOT NULL,
    withdrawn INTEGER NOT NULL,
    apart TEXT NOT NULL,
    fide_rating INTEGER,
    fide_k INTEGER,
    uschess_rating INTEGER,
    uschess_games INTEGER,
    UNIQUE (section_id, member_id)
) STRICT;
CREATE INDEX entries_by_member ON entries (member_id);

CREATE TABLE bye_requests (
    id INTEGER PRIMARY KEY,
    entry_id INTEGER NOT NULL REFERENCES entries,
    round INTEGER NOT NULL,
    result TEXT NOT NULL,
    UNIQUE (entry_id, round)
) STRICT;

CREATE TABLE games (
    id INTEGER PRIMARY KEY,
    event_id INTEGER NOT NULL REFERENCES events,
    section_id INTEGER NOT NULL REFERENCES sections,
    round INTEGER,
    board INTEGER NOT NULL,
    white_id INTEGER NOT NULL REFERENCES members,
    black_id INTEGER REFERENCES members,
    result TEXT NOT NULL,
    date TEXT,
    rated_as TEXT,
    reason TEXT NOT NULL,
    CHECK (white_id <> black_id),
    FOREIGN KEY (event_id, round) REFERENCES rounds (event_id, number)
) STRICT;
CREATE INDEX games_by_round ON games (event_id, round);
CREATE INDEX games_by_section ON games (section_id);
CREATE INDEX games_by_date ON games (date);
CREATE INDEX games_by_white ON games (white_id);
CREATE INDEX games_by_black ON games (black_id);

CREATE TABLE journal (
    id INTEGER PRIMARY KEY,
    at TEXT NOT NULL,
    action TEXT NOT NULL,
    label TEXT NOT NULL,
    undo_next INTEGER,
    redo_next INTEGER,
    rated_from TEXT,
    rated_until TEXT,
    patches TEXT NOT NULL
) STRICT;
"""

STEPS = (_TABLES,)
