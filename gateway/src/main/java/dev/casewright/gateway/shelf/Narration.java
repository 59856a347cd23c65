package dev.casewright.gateway.shelf;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.casewright.input.Json;
import jakarta.persistence.EmbeddedId;
import jakarta.persistence.Entity;

/** The part of a record that a narrator writes: the options with their theme, the story, and the puzzle and answer under the story's names. */
@Entity
class Narration {
    @EmbeddedId
    Revision id;

    private String telling;

    Narration() {}

    Narration(Revision id, ObjectNode telling) {
        this.id = id;
        this.telling = Json.text(telling);
    }

    int characters() {
        return telling.length();
    }

    ObjectNode telling() {
        return (ObjectNode) Json.parse(telling);
    }
}
