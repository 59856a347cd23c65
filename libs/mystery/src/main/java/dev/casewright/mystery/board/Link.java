package dev.casewright.mystery.board;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.casewright.input.Json;
import org.jspecify.annotations.Nullable;

/** A directed link between two nodes, by their ids. The label is the player's own note, and is never judged. */
record Link(String from, String to, String label, @Nullable Claim claim) {
    /** The same for both directions, so that a pair has one link. No id holds a tab. */
    static String key(Node a, Node b) {
        boolean inOrder = a.id().compareTo(b.id()) < 0;
        return "link\t" + (inOrder ? a : b).id() + "\t" + (inOrder ? b : a).id();
    }

    static Link read(ObjectNode entry) {
        return Json.bind(entry, Link.class);
    }

    ObjectNode toJson() {
        return (ObjectNode) Json.tree(this);
    }
}
