package dev.casewright.mystery.board;

import dev.casewright.input.Field;
import dev.casewright.input.Names;
import dev.casewright.kinds.Edit;
import dev.casewright.kinds.RefusedException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Reads a move, and says what it would change on a board. */
final class BoardMoves {
    static final int MAX_CUSTOM = 200;
    static final int MAX_BATCH = 200;

    private static final int MAX_COORDINATE = 1_000_000;
    private static final int MAX_ID = 60;
    private static final Pattern ID = Pattern.compile("[\\p{L}\\p{N}][\\p{L}\\p{M}\\p{N} _'.-]*");

    /** The history makes the last two. They are listed so that a slip is told of every choice. */
    private static final List<String> TYPES =
            List.of("link", "unlink", "add", "change", "move", "remove", "batch", "undo", "redo");

    private final CaseBoard board;
    private final Field move;

    private BoardMoves(CaseBoard board, Field move) {
        this.board = board;
        this.move = move;
    }

    static Edit read(CaseBoard board, Field move) {
        BoardMoves moves = new BoardMoves(board, move);
        return moves.type().equals("batch") ? moves.batch() : moves.single();
    }

    private String type() {
        return move.get("type").choice("move", TYPES, name -> name);
    }

    private Edit single() {
        return switch (type()) {
            case "link" -> link();
            case "unlink" -> unlink();
            case "add" -> add();
            case "change" -> change();
            case "move" -> drag();
            case "remove" -> remove();
            case "batch" -> throw move.get("type").bad("a batch can't hold another");
            default -> throw move.get("type").bad(type() + " is a move of the history, not of the board");
        };
    }

    private Edit batch() {
        move.allowOnly(List.of("type", "moves"));
        List<Edit.Change> changes = new ArrayList<>();
        CaseBoard soFar = board;
        for (Field each : move.get("moves").list(1, MAX_BATCH)) {
            Edit edit = new BoardMoves(soFar, each).single();
            changes.addAll(edit.changes());
            soFar = soFar.after(edit);
        }
        return new Edit(changes);
    }

    private Edit link() {
        move.allowOnly(List.of("type", "from", "to", "label", "claim"));
        Node from = node("from");
        Node to = otherEnd(from);
        Field label = move.get("label");
        Field claim = move.get("claim");
        return board.link(
                from,
                to,
                label.isPresent() ? label.text(CaseBoard.MAX_LABEL) : "",
                claim.isPresent() ? claim.choice("claim", List.of(Claim.values()), Claim::label) : null);
    }

    private Edit unlink() {
        move.allowOnly(List.of("type", "from", "to"));
        Node from = node("from");
        Node to = otherEnd(from);
        if (!board.board().entries().containsKey(Link.key(from, to))) {
            throw new RefusedException(
                    "no-such-link", "There is no link between " + from.id() + " and " + to.id() + ".");
        }
        return board.put(Link.key(from, to), null);
    }

    private Edit add() {
        move.allowOnly(List.of("type", "id", "label", "x", "y"));
        String label = label();
        List<String> taken = board.nodes().all().stream()
                .filter(Node::isCustom)
                .map(Node::id)
                .toList();
        if (taken.size() >= MAX_CUSTOM) {
            throw new RefusedException(
                    "board-full", "The board holds its limit of " + MAX_CUSTOM + " custom entities. Remove one first.");
        }
        boolean placed = move.get("x").isPresent() || move.get("y").isPresent();
        return pin(new Pin(
                newId(taken),
                label,
                placed ? Double.valueOf(coordinate("x")) : null,
                placed ? Double.valueOf(coordinate("y")) : null));
    }

    private Edit change() {
        move.allowOnly(List.of("type", "node", "label"));
        Pin pin = board.pinOf(customNode("renamed"));
        return pin(new Pin(pin.id(), label(), pin.x(), pin.y()));
    }

    private Edit drag() {
        move.allowOnly(List.of("type", "node", "x", "y"));
        Pin pin = board.pinOf(node("node"));
        return pin(new Pin(pin.id(), pin.label(), coordinate("x"), coordinate("y")));
    }

    private Edit remove() {
        move.allowOnly(List.of("type", "node"));
        Node node = customNode("removed");
        Edit edit = board.put(Pin.KEY + node.id(), null);
        for (Link link : board.links()) {
            if (link.from().equals(node.id()) || link.to().equals(node.id())) {
                edit = edit.then(board.put(
                        Link.key(
                                board.nodes().withId(link.from()), board.nodes().withId(link.to())),
                        null));
            }
        }
        return edit;
    }

    private String newId(List<String> taken) {
        Field field = move.get("id");
        if (!field.isPresent()) {
            return IntStream.iterate(1, number -> number + 1)
                    .mapToObj(number -> Node.CUSTOM + ":" + number)
                    .filter(id -> !taken.contains(id))
                    .findFirst()
                    .orElseThrow();
        }
        String name = Names.tidy(field.text(MAX_ID)).replaceFirst("(?i)^" + Node.CUSTOM + " ?: ?", "");
        if (!ID.matcher(name).matches()) {
            throw field.bad("must start with a letter or a digit, and hold only those, spaces and _ ' . -");
        }
        String id = Node.CUSTOM + ":" + name;
        if (Names.indexOf(id, taken) >= 0) {
            throw field.bad("the board already has a node " + Names.quote(id));
        }
        return id;
    }

    private Edit pin(Pin pin) {
        return board.put(Pin.KEY + pin.id(), pin.toJson());
    }

    private Node node(String member) {
        return board.nodes().named(move.get(member));
    }

    private Node otherEnd(Node from) {
        Node to = node("to");
        if (from.equals(to)) {
            throw move.get("to").bad("is the same node as \"from\"; a link joins two");
        }
        return to;
    }

    private Node customNode(String done) {
        Node node = node("node");
        if (!node.isCustom()) {
            throw move.get("node")
                    .bad(Names.quote(node.id()) + " belongs to the case; only a custom entity can be " + done);
        }
        return node;
    }

    private String label() {
        String label = move.get("label").text(CaseBoard.MAX_LABEL);
        if (label.isBlank()) {
            throw move.get("label").bad("is blank");
        }
        return label;
    }

    private double coordinate(String axis) {
        Field field = move.get(axis);
        if (!field.node().isNumber() || Math.abs(field.node().doubleValue()) > MAX_COORDINATE) {
            throw field.bad("expected a number from -" + MAX_COORDINATE + " to " + MAX_COORDINATE);
        }
        return field.node().doubleValue();
    }
}
