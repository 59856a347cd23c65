package dev.casewright.mystery.board;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.casewright.input.Field;
import dev.casewright.input.Json;
import dev.casewright.kinds.Board;
import dev.casewright.kinds.Edit;
import dev.casewright.kinds.RefusedException;
import dev.casewright.logic.puzzle.Item;
import dev.casewright.logic.puzzle.Mark;
import dev.casewright.mystery.casefile.CaseRecord;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The player's knowledge graph: a case's nodes, and the links that the player has drawn between them. */
public record CaseBoard(Nodes nodes, Board board) {
    public static final int MAX_LABEL = 200;

    /** The largest grid with a story has 640 cells. */
    public static final int MAX_LINKS = 1_500;

    /** The history makes the last two. They are listed so that a slip is told of every choice. */
    private static final List<String> MOVES = List.of("link", "unlink", "undo", "redo");

    public Edit move(Field move) {
        String type = move.get("type").choice("move", MOVES, name -> name);
        boolean linking = type.equals("link");
        if (!linking && !type.equals("unlink")) {
            throw move.get("type").bad(type + " is a move of the history, not of the board");
        }
        move.allowOnly(linking ? List.of("type", "from", "to", "label", "claim") : List.of("type", "from", "to"));
        Node from = nodes.named(move.get("from"));
        Node to = nodes.named(move.get("to"));
        if (from.equals(to)) {
            throw move.get("to").bad("is the same node as \"from\"; a link joins two");
        }
        if (!linking) {
            return unlink(from, to);
        }
        Field label = move.get("label");
        Field claim = move.get("claim");
        return link(
                from,
                to,
                label.isPresent() ? label.text(MAX_LABEL) : "",
                claim.isPresent() ? claim.choice("claim", List.of(Claim.values()), Claim::label) : null);
    }

    /** Links a pair unless it has a link that will do: with this claim, or with any if none is given. */
    public Edit ensure(Node from, Node to, @Nullable Claim claim) {
        ObjectNode present = board.entries().get(Link.key(from, to));
        boolean willDo = present != null && (claim == null || Link.read(present).claim() == claim);
        return willDo ? Edit.NONE : link(from, to, "", claim);
    }

    public CaseBoard after(Edit edit) {
        return new CaseBoard(nodes, board.apply(edit));
    }

    public int linkCount() {
        return board.entries().size();
    }

    /** All that the rules look at. A claim that is no cell of the grid is a note, like a label. */
    public Findings findings() {
        List<Mark> claims = new ArrayList<>();
        List<Findings.Citation> citations = new ArrayList<>();
        for (Link link : links()) {
            Node from = nodes.withId(link.from());
            Node to = nodes.withId(link.to());
            Item a = from.item();
            Item b = to.item();
            if (link.claim() != null && a != null && b != null && a.category() != b.category()) {
                claims.add(new Mark(a, b, link.claim() == Claim.IS));
            }
            citation(from, to).or(() -> citation(to, from)).ifPresent(citations::add);
        }
        return new Findings(claims, citations);
    }

    public ObjectNode toJson() {
        ObjectNode json = Json.object();
        json.set("nodes", nodes.toJson());
        json.set("links", Json.tree(links()));
        return json;
    }

    private List<Link> links() {
        return board.entries().values().stream().map(Link::read).toList();
    }

    private static Optional<Findings.Citation> citation(Node source, Node person) {
        String file = source.file();
        Item item = person.item();
        return file != null && item != null && item.category() == CaseRecord.SUSPECTS
                ? Optional.of(new Findings.Citation(file, item.index()))
                : Optional.empty();
    }

    private Edit link(Node from, Node to, String label, @Nullable Claim claim) {
        String key = Link.key(from, to);
        ObjectNode before = board.entries().get(key);
        if (before == null && linkCount() >= MAX_LINKS) {
            throw new RefusedException(
                    "board-full", "The board holds its limit of " + MAX_LINKS + " links. Remove one first.");
        }
        return new Edit(List.of(new Edit.Change(key, before, new Link(from.id(), to.id(), label, claim).toJson())));
    }

    private Edit unlink(Node from, Node to) {
        String key = Link.key(from, to);
        ObjectNode before = board.entries().get(key);
        if (before == null) {
            throw new RefusedException(
                    "no-such-link", "There is no link between " + from.id() + " and " + to.id() + ".");
        }
        return new Edit(List.of(new Edit.Change(key, before, null)));
    }
}
