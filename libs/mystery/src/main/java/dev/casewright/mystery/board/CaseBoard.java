package dev.casewright.mystery.board;

import com.fasterxml.jackson.databind.node.ArrayNode;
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
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The player's knowledge graph: a case's nodes and the player's own, and the links drawn between them. */
public final class CaseBoard {
    public static final int MAX_LABEL = 200;

    /** The largest grid with a story has 640 cells. */
    public static final int MAX_LINKS = 1_500;

    private final Nodes ofTheCase;
    private final Board board;
    private final Nodes nodes;

    public CaseBoard(Nodes ofTheCase, Board board) {
        this.ofTheCase = ofTheCase;
        this.board = board;
        nodes = ofTheCase.withCustom(entries(Pin.KEY).stream().map(Pin::read).toList());
    }

    public Nodes nodes() {
        return nodes;
    }

    public Board board() {
        return board;
    }

    public Edit move(Field move) {
        return BoardMoves.read(this, move);
    }

    /** Links a pair unless it has a link that will do: with this claim, or with any if none is given. */
    public Edit ensure(Node from, Node to, @Nullable Claim claim) {
        ObjectNode present = board.entries().get(Link.key(from, to));
        boolean willDo = present != null && (claim == null || Link.read(present).claim() == claim);
        return willDo
                ? Edit.NONE
                : link(from, to, present == null ? "" : Link.read(present).label(), claim);
    }

    public CaseBoard after(Edit edit) {
        return new CaseBoard(ofTheCase, board.apply(edit));
    }

    public int linkCount() {
        return entries(Link.KEY).size();
    }

    /** All that the rules look at, in the order in which it was put down. A claim that is no cell of the grid is a note. */
    public Findings findings() {
        List<Mark> claims = new ArrayList<>();
        List<Findings.Citation> citations = new ArrayList<>();
        for (Link link :
                links().stream().sorted(Comparator.comparingInt(Link::made)).toList()) {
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
        ArrayNode placed = json.putArray("nodes");
        for (Node node : nodes.all()) {
            Pin pin = pinOf(node);
            placed.add(
                    pin.x() == null
                            ? node.toJson()
                            : node.toJson().put("x", pin.x()).put("y", pin.y()));
        }
        json.putArray("links").addAll(links().stream().map(Link::toJson).toList());
        json.putArray("grid")
                .addAll(findings().claims().stream().map(this::cell).toList());
        return json;
    }

    /** A cell of the logic grid, by the ids of its nodes. */
    public ObjectNode cell(Mark mark) {
        return Json.object()
                .put("a", nodes.of(mark.a()).id())
                .put("b", nodes.of(mark.b()).id())
                .put("claim", (mark.together() ? Claim.IS : Claim.NOT).label());
    }

    List<Link> links() {
        return entries(Link.KEY).stream().map(Link::read).toList();
    }

    Pin pinOf(Node node) {
        ObjectNode entry = board.entries().get(Pin.KEY + node.id());
        return entry == null ? new Pin(node.id(), null, null, null) : Pin.read(entry);
    }

    Edit link(Node from, Node to, String label, @Nullable Claim claim) {
        String key = Link.key(from, to);
        Collection<ObjectNode> links = entries(Link.KEY);
        if (!board.entries().containsKey(key) && links.size() >= MAX_LINKS) {
            throw new RefusedException(
                    "board-full", "The board holds its limit of " + MAX_LINKS + " links. Remove one first.");
        }
        int latest = links.stream()
                .mapToInt(entry -> entry.path("made").asInt())
                .max()
                .orElse(0);
        return put(key, new Link(from.id(), to.id(), label, claim, latest + 1).toEntry());
    }

    /** Sets an entry, or with null removes it. */
    public Edit put(String key, @Nullable ObjectNode entry) {
        return new Edit(List.of(new Edit.Change(key, board.entries().get(key), entry)));
    }

    // Each key begins with its sort and a tab, and the line feed is the next character up.
    private Collection<ObjectNode> entries(String sort) {
        return board.entries().subMap(sort, sort.replace('\t', '\n')).values();
    }

    private static Optional<Findings.Citation> citation(Node source, Node person) {
        String file = source.file();
        Item item = person.item();
        return file != null && item != null && item.category() == CaseRecord.SUSPECTS
                ? Optional.of(new Findings.Citation(file, item.index()))
                : Optional.empty();
    }
}
