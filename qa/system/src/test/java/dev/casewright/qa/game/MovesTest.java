package dev.casewright.qa.game;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.casewright.events.Topic;
import dev.casewright.input.Json;
import dev.casewright.local.Service;
import dev.casewright.qa.stack.RunningStack;
import dev.casewright.qa.stack.SharedStack;
import java.sql.SQLException;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(SharedStack.class)
class MovesTest {
    private final RunningStack stack;
    private final Game game;
    private final List<String> links;

    MovesTest(RunningStack stack) {
        this.stack = stack;
        this.game = Player.guest(stack).newGame();
        this.links = game.idleLinks();
    }

    @Test
    void undoAndRedoWalkTheHistoryAndANewMoveDropsWhatWasUndone() {
        game.move(links.get(0)).expect(200);
        List<JsonNode> afterOne = game.links();
        game.move(links.get(1)).expect(200);
        List<JsonNode> afterTwo = game.links();

        game.move(Game.UNDO).expect(200);
        assertThat(game.links()).isEqualTo(afterOne).hasSize(1);
        game.move(Game.REDO).expect(200);
        assertThat(game.links()).isEqualTo(afterTwo).hasSize(2);
        game.move(Game.UNDO).expect(200);
        game.move(links.get(2)).expect(200);
        game.move(Game.REDO).problem(422, "nothing-to-redo");
        game.move(Game.UNDO).expect(200);
        game.move(Game.UNDO).expect(200);
        game.move(Game.UNDO).problem(422, "nothing-to-undo");
        game.hint();

        assertThat(game.links()).isEmpty();
        assertThat(game.view().path("version").asInt()).isEqualTo(8);
    }

    @Test
    void movesSentAtOnceAreEachMadeOnceAndReachKafkaInOrder() {
        List<String> moves =
                Stream.of(links, links, links).flatMap(List::stream).toList();
        List<Integer> versions = IntStream.rangeClosed(1, moves.size()).boxed().toList();

        assertThat(game.player().postAtOnce(game.path() + "/moves", moves))
                .map(answer -> answer.expect(200).path("version").asInt())
                .containsExactlyInAnyOrderElementsOf(versions);

        assertThat(game.links()).hasSameSizeAs(links);
        assertThat(game.events("game.moved"))
                .map(event -> event.path("version").asInt())
                .isEqualTo(versions);
        assertThat(new Redelivery(stack, Topic.BOARD_CHANGED, game).records(moves.size() + 1))
                .map(record -> Json.parse(record.value()).path("sequence").asInt())
                .isEqualTo(IntStream.rangeClosed(0, moves.size()).boxed().toList());
    }

    @Test
    void ofMovesThatExpectOneVersionOnlyOneIsMade() {
        List<String> moves = links.stream()
                .map(link -> link.replaceFirst("}$", ",\"expectedVersion\":0}"))
                .toList();

        List<Answer> answers = game.player().postAtOnce(game.path() + "/moves", moves);

        assertThat(answers)
                .filteredOn(answer -> answer.status() != 200)
                .hasSize(moves.size() - 1)
                .allSatisfy(answer ->
                        assertThat(answer.problem(409, "stale-version")).contains("version 1"));
        assertThat(game.links()).hasSize(1);
    }

    @Test
    void aMoveStoresWhatItChangedAndNotTheBoard() throws SQLException {
        links.forEach(link -> game.move(link).expect(200));
        try (var database = stack.database(Service.GATEWAY);
                var query = database.prepareStatement(
                        "select count(*), min(length(edit)), max(length(edit)) from history_cell where game_id = ?")) {
            query.setString(1, game.id());
            var sizes = query.executeQuery();
            sizes.next();
            assertThat(sizes.getInt(1)).isEqualTo(links.size());
            assertThat(sizes.getInt(3)).isLessThan(2 * sizes.getInt(2));
        }
    }

    @Test
    void aCustomEntityIsAddedChangedDraggedAndRemovedWithItsLinks() {
        ObjectNode claim = ((ObjectNode) Json.parse(links.get(0))).put("claim", "not");
        ObjectNode knife = Json.object().put("type", "add").put("id", "knife").put("label", "A knife");
        game.move(Game.batch(List.of(
                        knife, Game.link("custom:knife", claim.path("from").asText()), claim)))
                .expect(200);
        game.move("{\"type\": \"change\", \"node\": \"custom:knife\", \"label\": \"A dagger\"}")
                .expect(200);
        game.move("{\"type\": \"move\", \"node\": \"custom:knife\", \"x\": 1.5, \"y\": -2.5}")
                .expect(200);
        JsonNode board = game.view().path("board");
        assertThat(board.path("nodes"))
                .contains(Json.object()
                        .put("id", "custom:knife")
                        .put("type", "custom")
                        .put("label", "A dagger")
                        .put("x", 1.5)
                        .put("y", -2.5));
        assertThat(board.path("grid").findValuesAsText("claim")).containsExactly("not");

        game.move("{\"type\": \"remove\", \"node\": \"custom:knife\"}").expect(200);
        assertThat(game.links()).hasSize(1);
        assertThat(game.move(Game.UNDO).expect(200).path("version").asInt()).isEqualTo(5);
        assertThat(game.view().path("board")).isEqualTo(board);
        assertThat(game.player().answers())
                .flatMap(Description.of(stack)::faultsIn)
                .isEmpty();
    }

    @Test
    void aFullBoardTakesNoMoreEntitiesOrLinks() {
        ObjectNode note = Json.object().put("type", "add").put("label", "A note");
        game.move(Game.batch(Collections.nCopies(200, note))).expect(200);
        for (int from = 1; from <= 15; from++) {
            String node = "custom:" + from;
            game.move(Game.batch(IntStream.rangeClosed(101, 200)
                            .mapToObj(to -> Game.link(node, "custom:" + to))
                            .toList()))
                    .expect(200);
        }
        JsonNode full = game.viewBesidesOffers();

        assertThat(game.move(note.toString()).problem(422, "board-full")).contains("200");
        assertThat(game.move(links.get(0)).problem(422, "board-full")).contains("1500");

        assertThat(game.viewBesidesOffers()).isEqualTo(full);
    }

    @Test
    void aLabelComesBackAsItWasTyped() {
        String label = "<b>\"Ünïcode\"</b> 🔎\n'; drop table game; --";
        game.move(((ObjectNode) Json.parse(links.get(0))).put("label", label).toString())
                .expect(200);
        assertThat(game.links().get(0).path("label").asText()).isEqualTo(label);
    }
}
