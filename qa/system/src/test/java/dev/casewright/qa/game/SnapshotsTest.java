package dev.casewright.qa.game;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.casewright.events.Topic;
import dev.casewright.input.Json;
import dev.casewright.qa.stack.RunningStack;
import dev.casewright.qa.stack.SharedStack;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(SharedStack.class)
class SnapshotsTest {
    private final RunningStack stack;
    private final Game game;

    SnapshotsTest(RunningStack stack) {
        this.stack = stack;
        this.game = Player.guest(stack).newGame();
    }

    @Test
    void aRestoreIsAMoveThatBringsBackTheBoardTheCursorAndTheRedoTail() {
        List<String> links = game.idleLinks();
        game.move(links.get(0)).expect(200);
        game.move(links.get(1)).expect(200);
        List<JsonNode> ahead = game.links();
        game.move(Game.UNDO).expect(200);
        List<JsonNode> saved = game.links();
        JsonNode snapshot = game.save("one of two").expect(201);

        int version = 3;
        for (int round = 0; round < 2; round++) {
            game.move(links.get(2)).expect(200);
            game.restore(snapshot, "{\"expectedVersion\": " + version + "}").problem(409, "stale-version");
            assertThat(game.restore(snapshot, "{\"expectedVersion\": " + (version + 1) + "}")
                            .expect(200)
                            .path("version")
                            .asInt())
                    .isEqualTo(version + 2);
            assertThat(game.links()).isEqualTo(saved);
            game.move(Game.REDO).expect(200);
            assertThat(game.links()).isEqualTo(ahead);
            game.move(Game.UNDO).expect(200);
            game.move(Game.UNDO).expect(200);
            game.move(Game.UNDO).problem(422, "nothing-to-undo");
            version += 5;
        }

        assertThat(game.events("game.moved"))
                .filteredOn(event -> event.path("move").asText().equals("restore"))
                .map(event -> event.path("version").asInt())
                .containsExactly(5, 10);
        assertThat(new Redelivery(stack, Topic.BOARD_CHANGED, game).records(version + 1))
                .map(record -> Json.parse(record.value()).path("sequence").asInt())
                .contains(5, 10);
        assertThat(game.player().answers())
                .flatMap(Description.of(stack)::faultsIn)
                .isEmpty();
    }

    @Test
    void aNameIsKeptAsTypedAndServesOneSnapshotAtATime() {
        String name = "../Ünïcode 🔎 <b>100%?</b> '; --";
        JsonNode first = game.save(name).expect(201);
        JsonNode second = game.save("Second").expect(201);
        assertThat(first.path("name").asText()).isEqualTo(name);
        game.save(" SECOND ").problem(422, "name-taken");
        assertThat(game.snapshots()).containsExactly(first, second);
        game.player().newGame().restore(first, "").problem(404, "no-snapshot");

        assertThat(game.delete(first).expect(200)).isEqualTo(first);

        game.restore(first, "").problem(404, "no-snapshot");
        JsonNode again = game.save(name).expect(201);
        assertThat(game.snapshots()).containsExactly(second, again);
        assertThat(game.player().answers())
                .flatMap(Description.of(stack)::faultsIn)
                .isEmpty();
    }

    @Test
    void snapshotsSentAtOnceStopAtTheLimit() {
        List<String> bodies = IntStream.range(0, 53)
                .mapToObj(number -> "{\"name\": \"try " + number + "\"}")
                .toList();

        assertThat(game.player().postAtOnce(game.path() + "/snapshots", bodies))
                .filteredOn(answer -> answer.status() != 201)
                .hasSize(3)
                .allSatisfy(answer -> answer.problem(422, "too-many-snapshots"));

        assertThat(game.snapshots()).hasSize(50);
    }
}
