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
            Json.object());
    private static final PuzzleRequested REQUEST = new PuzzleRequested("g1", "case", Json.object(), "s", 0);
    private static final BoardChanged BOARD = new BoardChanged("g1", "case", 3, 0, Json.object());
    private static final HintOrder FIRST = new HintOrder("h1", 1, RECORD);
    private static final HintOrder SECOND = new HintOrder("h2", 2, RECORD);
    private static final List<Event> EVENTS = List.of(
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
            new HintWorded("g1", "h1", 3, 1, "Read the diary.", Json.object()));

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
