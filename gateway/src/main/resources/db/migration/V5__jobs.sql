create table job (
    id          text primary key,
    -- Orders the list of jobs.
    number      bigint generated always as identity unique,
    kind        text        not null,
    options     text        not null,
    filter      text        not null,
    seed        text        not null,
    candidates  bigint      not null,
    max_matches integer     not null,
    by_editor   boolean     not null,
    state       text        not null,
    reason      text,
    examined    bigint      not null,
    matched     integer     not null,
    rejected    integer     not null,
    misses      text        not null,
    worst       text,
    stride      integer     not null,
    created_at  timestamptz not null,
    heard_at    timestamptz not null,
    ended_at    timestamptz
);

create index job_running on job (heard_at) where state = 'RUNNING';

-- A range of candidates that is out with the workers, or is back and waits for the ranges before it.
create table job_shard (
    job_id          text   not null references job on delete cascade,
    from_candidate  bigint not null,
    until_candidate bigint not null,
    findings        text,
    primary key (job_id, from_candidate)
);

-- Positions count from 1.
create table job_match (
    job_id    text    not null references job on delete cascade,
    position  integer not null,
    puzzle_id text    not null references certified_puzzle,
    primary key (job_id, position),
    unique (job_id, puzzle_id)
);

-- Deleting a game's puzzle checks that no job found it.
create index job_match_of_puzzle on job_match (puzzle_id);
