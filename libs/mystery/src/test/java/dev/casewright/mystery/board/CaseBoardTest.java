package dev.casewright.mystery.board;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.casewright.input.BadInputException;
import dev.casewright.kinds.Board;
import dev.casewright.kinds.Edit;
import dev.casewright.kinds.RefusedException;
import dev.casewright.mystery.Cases;
import dev.casewright.mystery.Table;
import dev.casewright.mystery.casefile.CaseRecord;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CaseBoardTest {
    private final Table table = new Table(Cases.attic());

    @Test
    void startsWithEveryNodeAndNoLink() {
        JsonNode nodes = table.match().view(false).at("/board/nodes");
        assertThat(nodes)
                .hasSize(13)
                .contains(
                        Cases.json("{'id': 'suspect:Ames', 'type': 'character', 'label': 'Ames'}"),
                        Cases.json("{'id': 'witness:Pugh', 'type': 'character', 'label': 'Mrs Pugh'}"),
                        Cases.json("{'id': 'file:f1', 'type': 'file', 'label': 'File f1'}"),
                        Cases.json("{'id': 'place:attic', 'type': 'item', 'label': 'attic'}"));
        assertThat(table.links()).isEmpty();
    }

    @Test
    void linkingAPairAgainInEitherDirectionReplacesItsLink() {
        table.claim("suspect:Ames", "is", "place:attic")
                .move("{'type': 'link', 'from': ' Place : ATTIC', 'to': 'suspect:ames', 'label': 'locked?'}");
        assertThat(table.links())
                .containsExactly(Cases.json("{'from': 'place:attic', 'to': 'suspect:Ames', 'label': 'locked?'}"));
        table.move("{'type': 'unlink', 'from': 'suspect:Ames', 'to': 'place:attic'}");
        assertThat(table.links()).isEmpty();
    }

    @Test
    void takesClaimsThatContradictEachOther() {
        table.claim("suspect:Ames", "is", "place:attic").claim("suspect:Ames", "is", "place:cellar");
        assertThat(table.links()).hasSize(2);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'type': 'link', 'from': 'suspect:Amis', 'to': 'place:attic'                | from: no node "suspect:Amis"; did you mean "suspect:Ames"?
            'type': 'link', 'from': 'suspect:Ames', 'to': 'attic'                      | to: no node "attic"; did you mean "place:attic"?
            'type': 'link', 'from': 'suspect:Ames', 'to': 'suspect:Ames'               | to: is the same node
            'type': 'link', 'from': 'suspect:Ames'                                     | to: missing
            'type': 'link', 'from': 'file:f1', 'to': 'place:attic', 'claim': 'maybe'   | claim: no claim "maybe"; the choices are is, not
            'type': 'link', 'from': 'file:f1', 'to': 'place:attic', 'clam': 'is'       | unknown field "clam"; did you mean "claim"?
            'type': 'lnk'                                                              | type: no move "lnk"; did you mean "link"?
            """)
    void refusesAMalformedMove(String members, String message) {
        assertThatThrownBy(() -> table.move("{" + members + "}"))
                .isInstanceOf(BadInputException.class)
                .hasMessageStartingWith(message);
    }

    @Test
    void refusesALongLabelAndTheRemovalOfNoLink() {
        String move = "{'type': 'link', 'from': 'file:f1', 'to': 'place:attic', 'label': '%s'}";
        assertThatThrownBy(() -> table.move(move.formatted("x".repeat(201)))).hasMessageContaining("the limit is 200");
        assertThatThrownBy(() -> table.move("{'type': 'unlink', 'from': 'file:f1', 'to': 'place:attic'}"))
                .isInstanceOf(RefusedException.class)
                .hasMessageContaining("no link between");
    }

    @Test
    void aFullBoardTakesChangesButNoNewLink() {
        CaseRecord record = CaseRecord.of(Cases.told(Cases.draw("{'size': 8, 'categories': 5, 'files': 16}", 0)));
        Nodes nodes = new Nodes(record.puzzle(), record.story());
        List<Node> all = nodes.all();
        CaseBoard empty = new CaseBoard(nodes, Board.EMPTY);
        List<Edit.Change> changes = IntStream.range(0, all.size())
                .boxed()
                .flatMap(i -> all.subList(0, i).stream()
                        .flatMap(other -> empty.ensure(all.get(i), other, null).changes().stream()))
                .limit(CaseBoard.MAX_LINKS)
                .toList();
        CaseBoard full = empty.after(new Edit(changes));
        assertThat(full.ensure(all.get(0), all.get(1), Claim.NOT).changes()).hasSize(1);
        assertThatThrownBy(() -> full.ensure(all.get(0), all.get(all.size() - 1), null))
                .hasMessageContaining("limit of 1500 links");
    }
}
