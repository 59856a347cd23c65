-- For listing the library without reading whole tellings. Null for a puzzle that was made for one game.
alter table narration add column title text, add column theme text;

-- Numbers the names of tags and stats, of all kinds. A number is never reused.
create table library_term (
    number integer generated always as identity primary key,
    name   text not null unique
);

-- A search reads every row, so the rows are narrow. The record itself is in certified_puzzle and narration.
create table library_puzzle (
    number   bigint generated always as identity primary key,
    revision integer not null,
    released boolean not null default false,
    kind     text    not null,
    grade    text    not null,
    id       text    not null unique,
    -- Terms' numbers.
    tags     integer[] not null,
    -- Each stat's value, at its term's number.
    stats    double precision[] not null,
    foreign key (id, revision) references narration
);

create table collection (
    number integer generated always as identity primary key,
    name   text not null,
    -- The same for names that differ only in letter case or spaces.
    key    text not null unique
);

create table collection_member (
    collection integer not null references collection on delete cascade,
    puzzle     bigint  not null references library_puzzle,
    position   bigint generated always as identity,
    primary key (collection, puzzle),
    unique (collection, position)
);

create table retelling (
    id         text primary key,
    puzzle_id  text        not null references library_puzzle (id),
    theme      text        not null,
    -- The revision that was sent to be retold, and the one that came of it.
    original   integer     not null,
    revision   integer,
    state      text        not null,
    reason     text,
    expires_at timestamptz not null
);
