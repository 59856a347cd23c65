package dev.casewright.qa.game;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.casewright.qa.stack.RunningStack;
import java.util.List;

/** What an editor can look up about someone's game. */
record Secrets(JsonNode record) {
    static Secrets of(RunningStack stack, Game game) {
        return new Secrets(Player.editor(stack).get(game.path() + "/record").expect(200));
    }

    JsonNode culpritsRow() {
        return rows(true).get(0);
    }

    /** The culprit's row under the name of someone else. */
    JsonNode framed() {
        return culpritsRow()
                .<ObjectNode>deepCopy()
                .set("suspect", rows(false).get(0).path("suspect"));
    }

    /** The files that a staged case starts without. */
    List<JsonNode> withheldFiles() {
        List<JsonNode> ids = record.at("/layout/files")
                .valueStream()
                .filter(file -> file.path("stage").asInt() > 0)
                .map(file -> file.path("id"))
                .toList();
        return record.at("/story/files")
                .valueStream()
                .filter(file -> ids.contains(file.path("id")))
                .toList();
    }

    /** Puts the culprit's secret to someone else. */
    ObjectNode wrongConfrontation() {
        return framed().<ObjectNode>deepCopy().retain("suspect", "secret").put("stance", "accuse");
    }

    private List<JsonNode> rows(boolean guilty) {
        return record.at("/answer/solution")
                .valueStream()
                .filter(row -> row.path("suspect").equals(record.at("/answer/culprit")) == guilty)
                .toList();
    }
}
