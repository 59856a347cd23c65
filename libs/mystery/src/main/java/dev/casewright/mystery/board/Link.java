package dev.casewright.mystery.board;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.casewright.input.Json;
import org.jspecify.annotations.Nullable;

/**
 * A directed link between two nodes, by their ids. The label is the player's own note, and is never judged.
 *
 * @param made higher for a later link, so that the debrief can retrace the player's path
 */
record Link(String from, String to, String label, @Nullable Claim claim, int made) {
    static final String KEY = "link\t";

    /** The same for both directions, so that a pair has one link. No id holds a tab. */
    static String key(Node a, Node b) {
        boolean inOrder = a.id().compareTo(b.id()) < 0;
        return KEY + (inOrder ? a : b).id() + "\t" + (inOrder ? b : a).id();
    }

    // By hand, since every move reads every link.
    static Link read(ObjectNode entry) {
        JsonNode claim = entry.get("claim");
        return new Link(
                entry.path("from").asText(),
                entry.path("to").asText(),
                entry.path("label").asText(),
                claim == null ? null : claim.asText().equals(Claim.IS.label()) ? Claim.IS : Claim.NOT,
                entry.path("made").asInt());
    }

    ObjectNode toEntry() {
        return toJson().put("made", made);
    }

    ObjectNode toJson() {
        ObjectNode json = Json.object().put("from", from).put("to", to).put("label", label);
        return claim == null ? json : json.put("claim", claim.label());
    }
}
