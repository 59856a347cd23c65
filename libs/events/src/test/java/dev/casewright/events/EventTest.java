package dev.casewright.events;

import static org.assertj.core.api.Assertions.assertThat;

import dev.casewright.catalog.PuzzleRecord;
import dev.casewright.input.Json;
import java.util.List;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;

class EventTest {
    private static final PuzzleRecord RECORD = new PuzzleRecord(
            1,
            "p",
            "case",
            "s",
            1,
            0,
            Json.object(),
            List.of(),
            Json.object(),
            Json.object(),
            null,
            null,
            Json.object(),
            null);
    private static final PuzzleRequested REQUEST = new PuzzleRequested("g1", "case", Json.object(), "s", 0);
    private static final BoardChanged BOARD = new BoardChanged("g1", "case", 3, 0, Json.object());
    private static final ShardRequested SHARD =
            new ShardRequested("j1", "case", Json.object(), "", "s", 0, 8, 10, false);
    private static final Finding FOUND = new Finding(List.of(RECORD), 1, List.of(0L), 0);
    private static final HintOrder FIRST = new HintOrder("h1", 1, RECORD);
    private static final HintOrder SECOND = new HintOrder("h2", 2, RECORD);
    private static final List<Event> EVENTS = List.of(
            new GameRequested("ann", "c1", "case", null, "today", null),
            new GameRequested("ann", "c2", "case", "s", null, null),
            new GameStarted("g1", "ann", "c1", "case", true, false, 60, 1),
            new GameStarted("g2", null, null, "case", false, true, null, 1),
            new GameFailed("g3", "ann", "c2", "size: is too large", "bad-input", "size", 1),
            new GameMoved("g1", "ann", "c1", 1, "link", 2),
            new GameMoved("g1", "ann", "c1", 2, "undo", 2),
            new GameHinted("g1", "ann", "c1", "h1", 1, "Read the diary.", 3),
            new GameHinted("g1", "ann", "c1", "h2", 1, "Read the diary.", 3),
            new GameFinished("g1", "ann", "c1", "lost", "gave-up", 0, 12, 2, 4),
            new HintOffered("g1", "o1", 3, false, "stuck"),
            new HintOffered("g1", "o2", 3, true, "coasting"),
            new HintChosen("g2", "case", 3, new HintOrder("h3", 1, RECORD, true), Json.object()),
            REQUEST,
            new PuzzleRequested("g2", "case", Json.object(), "s", 0),
            new PuzzleDrafted(REQUEST, RECORD),
            new PuzzleDrafted(REQUEST.redraft(), RECORD),
            new PuzzleRejected(REQUEST, "two solutions"),
            new PuzzleCertified(REQUEST, RECORD),
            new PuzzleNarrated(REQUEST, RECORD),
            BOARD,
            new BoardChanged("g1", "case", 4, 0, Json.object()),
            new HintRequested(BOARD, FIRST),
            new HintRequested(BOARD, SECOND),
            new BoardAssessed("g1", "case", 3, 0, new TreeMap<>(), null, null),
            new BoardAssessed("g1", "case", 3, 0, new TreeMap<>(), FIRST, Json.object()),
            new BoardAssessed("g1", "case", 3, 0, new TreeMap<>(), SECOND, Json.object()),
            new HintChosen("g1", "case", 3, FIRST, Json.object()),
            new HintWorded("g1", "h1", 3, 1, "Read the diary.", Json.object()),
            new SolveRequested("s1", "case", PackedJson.of(Json.object()).orElseThrow(), true, 1),
            new SolveAnswered("s1", PackedJson.of(Json.object()).orElseThrow()),
            new SolveAnswered("s2", null),
            SHARD,
            new ShardRequested("j1", "case", Json.object(), "", "s", 8, 16, 10, false),
            new ShardDrawn(SHARD, List.of(FOUND)),
            new ShardDrawn(SHARD, List.of(FOUND, new Finding(List.of(), 1, List.of(1L), 0))),
            new ShardCertified(SHARD, List.of(FOUND)),
            new ShardTold(SHARD, List.of(FOUND)),
            new RetellingRequested("r1", RECORD, "manor"),
            new RetellingDone("r1", RECORD));

    @Test
    void differentEventsHaveDifferentIds() {
        assertThat(EVENTS.stream().map(Event::eventId)).doesNotHaveDuplicates();
    }

    @Test
    void everyTypeSurvivesJsonWithItsId() {
        assertThat(EVENTS.stream().map(Event::eventType)).contains(EventType.values());
        for (Event event : EVENTS) {
            Event read =
                    Json.bind(Json.parse(Json.text(event)), event.eventType().payload());
            assertThat(read).isEqualTo(event);
            assertThat(read.eventId()).isEqualTo(event.eventId());
        }
    }

    @Test
    void anIdBetraysNothingOfTheSeed() {
        assertThat(new PuzzleRequested("g1", "case", Json.object(), "another seed", 0).eventId())
                .isEqualTo(REQUEST.eventId());
    }
}
