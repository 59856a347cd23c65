package dev.casewright.gateway.play;

import dev.casewright.gateway.game.Serial;
import dev.casewright.input.Json;
import dev.casewright.kinds.Edit;
import dev.casewright.kinds.History;
import jakarta.persistence.EmbeddedId;
import jakarta.persistence.Entity;
import org.jspecify.annotations.Nullable;

/** A cell of a game's {@link History}. Each move writes one, so the version that it leads to is its number. */
@Entity
class HistoryCell {
    @EmbeddedId
    Serial id;

    private String edit;
    private @Nullable Long below;

    HistoryCell() {}

    HistoryCell(Serial id, History.Cell<Long> cell) {
        this.id = id;
        this.edit = Json.text(cell.edit());
        this.below = cell.below();
    }

    History.Cell<Long> cell() {
        return new History.Cell<>(Json.bind(Json.parse(edit), Edit.class), below);
    }
}
