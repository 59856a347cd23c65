-- Times are in milliseconds since 1970, as they are in events.
create table watched_game (
    id         text primary key,
    -- The series, cool-downs and mode, as JSON. Null once the game has finished.
    watch      text,
    -- The idle timer. Null while there is nothing to wait for.
    due_at     bigint,
    expires_at bigint not null
);

create index watched_game_due on watched_game (due_at) where due_at is not null;
create index watched_game_expiry on watched_game (expires_at);
