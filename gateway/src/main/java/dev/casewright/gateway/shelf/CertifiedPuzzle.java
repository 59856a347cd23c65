package dev.casewright.gateway.shelf;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.casewright.input.Json;
import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;

/** The part of a record that every telling of it shares: identity, seed, tags, stats and layout. */
@Entity
class CertifiedPuzzle {
    /** In the library, the record's own id. Otherwise its game's, as two games' seeds can draw the same logic. */
    @Id
    private String id;

    @Column(updatable = false)
    private String digest;

    private String facts;

    CertifiedPuzzle() {}

    CertifiedPuzzle(String id, String digest, ObjectNode facts) {
        this.id = id;
        this.digest = digest;
        this.facts = Json.text(facts);
    }

    int characters() {
        return facts.length();
    }

    ObjectNode facts() {
        return (ObjectNode) Json.parse(facts);
    }
}
