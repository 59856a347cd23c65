create table calendar (
    kind           text primary key,
    -- The weekdays' grades that an editor chose, as JSON.
    weekdays       text not null default '{}',
    -- The latest day that has opened. It never goes back, whatever happens to the zone or the clock.
    opened_through date not null
);

create table daily (
    kind        text    not null references calendar,
    day         date    not null,
    grade       text    not null,
    self_filled boolean not null,
    -- Null while the day fills itself. No puzzle comes twice.
    puzzle_id   text unique references library_puzzle (id),
    -- The telling that everyone gets, fixed by the day's first game.
    revision    integer,
    -- The job that is filling the day, how many were tried in a row, and how long to rest after too many.
    job_id      text,
    jobs_tried  integer not null default 0,
    rests_until timestamptz,
    primary key (kind, day),
    foreign key (puzzle_id, revision) references narration
);
create index daily_filling on daily (kind, day) where job_id is not null;

-- A player's one game of a day, begun on that day. It outlasts the game, so it has no key to it.
create table daily_try (
    owner      text    not null,
    kind       text    not null,
    day        date    not null,
    game_id    text    not null unique,
    ranked     boolean not null,
    name       text    not null,
    won        boolean,
    -- Ranked, and won before the day ended.
    placed     boolean not null default false,
    score      integer,
    millis     bigint,
    hints_used integer,
    primary key (owner, kind, day)
);
create index daily_try_of_day on daily_try (kind, day, score desc, millis) where ranked;

-- A player's first game of a library puzzle. It too outlasts the game.
create table play (
    puzzle_id text not null references library_puzzle (id),
    owner     text not null,
    game_id   text not null unique,
    won       boolean,
    millis    bigint,
    primary key (puzzle_id, owner)
);

create table play_hint (
    game_id text    not null references play (game_id) on delete cascade,
    -- The proof's step, from 1, or 0 for none.
    step    integer not null,
    hints   integer not null,
    primary key (game_id, step)
);

alter table game
    add column daily   date,
    add column counted boolean not null default false,
    add column sealed  boolean not null default false;
create index game_sealed on game (kind, daily) where sealed;

alter table hint add column step integer not null default 0;
