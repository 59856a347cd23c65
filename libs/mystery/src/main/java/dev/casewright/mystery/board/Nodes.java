package dev.casewright.mystery.board;

import dev.casewright.input.Field;
import dev.casewright.input.Names;
import dev.casewright.logic.puzzle.Item;
import dev.casewright.logic.puzzle.Puzzle;
import dev.casewright.mystery.casefile.CaseRecord;
import dev.casewright.mystery.casefile.Story;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;

/** The nodes that a case puts on the board, in the order in which its story and its grid list them. */
public final class Nodes {
    private static final int MAX_ID = 500;
    private static final String FILE = "file:";

    private final Puzzle puzzle;
    private final Map<String, Node> byId = new LinkedHashMap<>();

    public Nodes(Puzzle puzzle, Story story) {
        this.puzzle = puzzle;
        for (Item suspect : puzzle.itemsOf(CaseRecord.SUSPECTS)) {
            add(new Node(puzzle.referenceTo(suspect), "character", puzzle.nameOf(suspect), suspect, null));
        }
        for (Story.Person person : story.characters()) {
            Node suspect = byId.get(person.id());
            add(new Node(person.id(), "character", person.name(), suspect == null ? null : suspect.item(), null));
        }
        for (Story.CaseFile file : story.files()) {
            add(new Node(FILE + file.id(), "file", file.title(), null, file.id()));
        }
        for (int category = CaseRecord.SUSPECTS + 1;
                category < puzzle.categories().size();
                category++) {
            for (Item item : puzzle.itemsOf(category)) {
                add(new Node(puzzle.referenceTo(item), "item", puzzle.nameOf(item), item, null));
            }
        }
    }

    private Nodes(Nodes ofTheCase) {
        puzzle = ofTheCase.puzzle;
        byId.putAll(ofTheCase.byId);
    }

    /** These and the player's own entities, which are the pins that have a label. */
    Nodes withCustom(List<Pin> pins) {
        Nodes all = new Nodes(this);
        for (Pin pin : pins) {
            String label = pin.label();
            if (label != null) {
                all.add(new Node(pin.id(), Node.CUSTOM, label, null, null));
            }
        }
        return all;
    }

    public int count() {
        return byId.size();
    }

    public Node of(Item item) {
        return withId(puzzle.referenceTo(item));
    }

    /** The node whose id the player gave, such as {@code place:library}. */
    public Node named(Field field) {
        return find("node", field, all(), false);
    }

    /** A file, by its id with or without {@code file:}, or by its title. */
    public Node file(Field field) {
        return find("file", field, matching(node -> node.file() != null), true);
    }

    /** An item of one category, by its name, its id or its label. */
    public Item item(int category, Field field) {
        List<Node> choices = puzzle.itemsOf(category).stream().map(this::of).toList();
        return new Item(
                category, choices.indexOf(find(puzzle.categories().get(category).name(), field, choices, true)));
    }

    Node withId(String id) {
        return Objects.requireNonNull(byId.get(id), "a link joins nodes of its own case");
    }

    List<Node> all() {
        return List.copyOf(byId.values());
    }

    private void add(Node node) {
        byId.put(node.id(), node);
    }

    private List<Node> matching(Predicate<Node> wanted) {
        return byId.values().stream().filter(wanted).toList();
    }

    /** Where the choices are all of one sort, a name needs no prefix. Elsewhere a bare name earns a suggestion. */
    private static Node find(String what, Field field, List<Node> choices, boolean ofOneSort) {
        String typed = Names.tidy(field.text(MAX_ID));
        List<String> ids = choices.stream().map(Node::id).toList();
        int index = Names.indexOf(typed.replaceFirst(" ?: ?", ":"), ids);
        if (index >= 0) {
            return choices.get(index);
        }
        List<String> names =
                ids.stream().map(id -> id.substring(id.indexOf(':') + 1)).toList();
        index = Names.indexOf(typed, names);
        if (index < 0) {
            index = Names.indexOf(typed, choices.stream().map(Node::label).toList());
        }
        if (index >= 0 && ofOneSort) {
            return choices.get(index);
        }
        String advice = index >= 0
                ? "did you mean " + Names.quote(ids.get(index)) + "?"
                : Names.advice(typed, ofOneSort && !typed.contains(":") ? names : ids);
        throw field.bad("no " + what + " " + Names.quote(typed) + "; " + advice);
    }
}
