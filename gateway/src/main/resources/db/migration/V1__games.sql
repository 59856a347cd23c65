-- JSON is kept as text: only the services read it, and jsonb would reorder its members.

create table certified_puzzle (
    id     text primary key,
    digest text not null,
    facts  text not null
);

create table narration (
    puzzle_id text    not null references certified_puzzle,
    revision  integer not null,
    telling   text    not null,
    primary key (puzzle_id, revision)
);

create table game (
    id                 text primary key,
    owner              text        not null,
    kind               text        not null,
    state              text        not null,
    reason             text,
    puzzle_id          text,
    revision           integer,
    red_herrings       boolean     not null,
    ranked             boolean     not null,
    time_limit_seconds integer,
    ledger             text        not null,
    board              text        not null,
    done_cell          bigint,
    undone_cell        bigint,
    version            bigint      not null,
    last_event         bigint      not null,
    acts               integer     not null,
    hints_used         integer     not null,
    open_offer         text,
    ending             text,
    result             text,
    created_at         timestamptz not null,
    started_at         timestamptz,
    deadline           timestamptz,
    ended_at           timestamptz,
    foreign key (puzzle_id, revision) references narration
);

create index game_preparing on game (owner) where state = 'PREPARING';
create index game_timed on game (deadline) where state = 'PLAYING' and deadline is not null;

create table history_cell (
    game_id text   not null references game on delete cascade,
    number  bigint not null,
    edit    text,
    edit_of bigint,
    below   bigint,
    primary key (game_id, number)
);

create table snapshot (
    id          text primary key,
    game_id     text        not null references game on delete cascade,
    name        text        not null,
    version     bigint      not null,
    board       text        not null,
    done_cell   bigint,
    undone_cell bigint,
    created_at  timestamptz not null,
    unique (game_id, name)
);

create table log_entry (
    game_id text   not null references game on delete cascade,
    number  bigint not null,
    type    text   not null,
    shown   text   not null,
    primary key (game_id, number)
);

create table hint (
    id         text primary key,
    game_id    text        not null references game on delete cascade,
    tier       integer     not null,
    misleading boolean     not null,
    version    bigint      not null,
    acts       integer     not null,
    state      text        not null,
    outcome    text        not null,
    created_at timestamptz not null
);

create index hint_of_game on hint (game_id, created_at);
create index hint_pending on hint (created_at) where state = 'PENDING';

create table offer (
    id         text primary key,
    game_id    text        not null references game on delete cascade,
    misleading boolean     not null,
    created_at timestamptz not null
);

create table replay (
    id             text primary key,
    request_digest text        not null,
    status         integer     not null,
    body           text        not null,
    created_at     timestamptz not null
);

create index replay_age on replay (created_at);

create table solve (
    id         text primary key,
    state      text        not null,
    outcome    text        not null,
    expires_at timestamptz not null
);
