package dev.casewright.mystery.board;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.casewright.input.BadInputException;
import dev.casewright.input.Field;
import dev.casewright.kinds.Board;
import dev.casewright.kinds.Edit;
import dev.casewright.kinds.RefusedException;
import dev.casewright.mystery.Cases;
import dev.casewright.mystery.Table;
import java.util.Collections;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BoardMovesTest {
    private final Table table = new Table(Cases.attic());

    @Test
    void aCustomEntityCanBeAddedChangedMovedLinkedAndRemoved() {
        JsonNode empty = board();

        table.move("{'type': 'add', 'id': 'knife', 'label': 'A knife'}")
                .move("{'type': 'move', 'node': 'Custom:Knife', 'x': 1.5, 'y': -2}")
                .move("{'type': 'change', 'node': 'custom:knife', 'label': '<b>Bloody</b> knife'}")
                .claim("custom:knife", "is", "suspect:Ames");

        assertThat(node("custom:knife"))
                .isEqualTo(
                        Cases.json(
                                "{'id': 'custom:knife', 'type': 'custom', 'label': '<b>Bloody</b> knife', 'x': 1.5, 'y': -2.0}"));
        assertThat(table.links()).hasSize(1);
        assertThat(board().path("grid")).isEmpty();
        table.move("{'type': 'remove', 'node': 'custom:knife'}");
        assertThat(board()).isEqualTo(empty);
    }

    @Test
    void theGridIsAViewOfTheLinksThatClaimACell() {
        table.claim("place:attic", "not", "suspect:Cole")
                .link("suspect:Ames", "place:attic")
                .move("{'type': 'move', 'node': 'suspect:Cole', 'x': 3, 'y': 4}");

        assertThat(board().path("grid"))
                .isEqualTo(Cases.json("[{'a': 'suspect:Cole', 'b': 'place:attic', 'claim': 'not'}]"));
        assertThat(node("suspect:Cole").path("x").asInt()).isEqualTo(3);
    }

    @Test
    void aBatchIsOneEditThatSeesItsOwnChangesAndReverses() {
        Edit edit = table.match().move(Field.root(Cases.json("""
                {'type': 'batch', 'moves': [{'type': 'add', 'label': 'One'}, {'type': 'add', 'label': 'Two'},
                  {'type': 'link', 'from': 'custom:1', 'to': 'custom:2'}, {'type': 'remove', 'node': 'custom:1'}]}""")));

        assertThat(Board.EMPTY.apply(edit).entries().values())
                .containsExactly((ObjectNode) Cases.json("{'id': 'custom:2', 'label': 'Two'}"));
        assertThat(Board.EMPTY.apply(edit).apply(edit.reversed())).isEqualTo(Board.EMPTY);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {'type': 'remove', 'node': 'suspect:Ames'}                    | node: "suspect:Ames" belongs to the case
            {'type': 'change', 'node': 'file:f1', 'label': 'x'}           | node: "file:f1" belongs to the case
            {'type': 'move', 'node': 'custom:gun', 'x': 1, 'y': 1}        | node: no node "custom:gun"
            {'type': 'move', 'node': 'file:f1', 'x': 1e999, 'y': 1}       | x: expected a number
            {'type': 'add', 'label': 'x', 'x': 1}                         | y: expected a number
            {'type': 'add', 'label': ' '}                                 | label: is blank
            {'type': 'add', 'id': 'suspect:Ames', 'label': 'x'}           | id: must start with a letter
            {'type': 'add', 'id': 'KNIFE', 'label': 'x'}                  | id: the board already has
            {'type': 'batch', 'moves': []}                                | moves: has 0 entries
            {'type': 'batch', 'moves': [{'type': 'undo'}]}                | moves[0].type: undo is a move of the history
            {'type': 'batch', 'moves': [{'type': 'batch', 'moves': []}]}  | moves[0].type: a batch can't hold another
            """)
    void aBadMoveNamesItsField(String move, String message) {
        table.move("{'type': 'add', 'id': 'knife', 'label': 'A knife'}");

        assertThatThrownBy(() -> table.move(move))
                .isInstanceOf(BadInputException.class)
                .hasMessageStartingWith(message);
    }

    @Test
    void customEntitiesHaveALimit() {
        String add = "{'type': 'add', 'label': 'x'}";
        table.move("{'type': 'batch', 'moves': [" + String.join(",", Collections.nCopies(BoardMoves.MAX_CUSTOM, add))
                + "]}");

        assertThatThrownBy(() -> table.move(add))
                .isInstanceOf(RefusedException.class)
                .hasMessageContaining("limit of 200 custom");
    }

    private JsonNode board() {
        return table.match().view(false).path("board");
    }

    private JsonNode node(String id) {
        return board().path("nodes")
                .valueStream()
                .filter(node -> node.path("id").asText().equals(id))
                .findFirst()
                .orElseThrow();
    }
}
