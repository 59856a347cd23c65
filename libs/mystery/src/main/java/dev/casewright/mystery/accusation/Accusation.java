package dev.casewright.mystery.accusation;

import com.fasterxml.jackson.databind.node.TextNode;
import dev.casewright.input.Field;
import dev.casewright.kinds.Edit;
import dev.casewright.logic.puzzle.Category;
import dev.casewright.logic.puzzle.Item;
import dev.casewright.logic.puzzle.Puzzle;
import dev.casewright.mystery.board.CaseBoard;
import dev.casewright.mystery.board.Claim;
import dev.casewright.mystery.board.Node;
import dev.casewright.mystery.board.Nodes;
import dev.casewright.mystery.casefile.CaseRecord;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * A player's accusation.
 *
 * @param items what to claim for the accused first: any part of a row, since the board may hold the rest
 * @param evidence the files to link to the accused first
 */
public record Accusation(Item accused, List<Item> items, List<Node> evidence) {
    private static final int MAX_EVIDENCE = 100;

    public Accusation {
        items = List.copyOf(items);
        evidence = List.copyOf(evidence);
    }

    public static Accusation read(Field request, Puzzle puzzle, Nodes nodes) {
        request.allowOnly(List.of("culprit", "row", "evidence"));
        Item accused = nodes.item(CaseRecord.SUSPECTS, request.get("culprit"));
        Field row = request.get("row");
        Field evidence = request.get("evidence");
        return new Accusation(
                accused,
                row.isPresent() ? items(row, accused, puzzle, nodes) : List.of(),
                evidence.isPresent()
                        ? evidence.list(0, MAX_EVIDENCE).stream()
                                .map(nodes::file)
                                .toList()
                        : List.of());
    }

    /** The links that it asks for and the board lacks, as one move. */
    public Edit links(CaseBoard board) {
        Node suspect = board.nodes().of(accused);
        Edit edit = Edit.NONE;
        for (Item item : items) {
            edit = edit.then(board.after(edit).ensure(suspect, board.nodes().of(item), Claim.IS));
        }
        for (Node file : evidence) {
            edit = edit.then(board.after(edit).ensure(file, suspect, null));
        }
        return edit;
    }

    private static List<Item> items(Field row, Item accused, Puzzle puzzle, Nodes nodes) {
        SortedMap<Integer, Item> items = new TreeMap<>();
        for (String name : row.memberNames()) {
            Category named = new Field(row.path(), TextNode.valueOf(name))
                    .choice("category", puzzle.categories(), Category::name);
            int category = puzzle.categories().indexOf(named);
            if (items.put(category, nodes.item(category, row.get(name))) != null) {
                throw row.bad("names " + named.name() + " twice");
            }
        }
        Item suspect = items.remove(CaseRecord.SUSPECTS);
        if (suspect != null && !suspect.equals(accused)) {
            throw row.bad("is the row of " + puzzle.nameOf(suspect) + ", but the accused is " + puzzle.nameOf(accused));
        }
        return List.copyOf(items.values());
    }
}
