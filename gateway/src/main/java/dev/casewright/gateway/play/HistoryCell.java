package dev.casewright.gateway.play;

import dev.casewright.gateway.game.Serial;
import dev.casewright.input.Json;
import dev.casewright.kinds.Edit;
import dev.casewright.kinds.History;
import jakarta.persistence.EmbeddedId;
import jakarta.persistence.Entity;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A cell of a game's {@link History}. Each move writes one, so the version that it leads to is its number. The cell of
 * an undo or a redo refers to the one that first held the edit, so that repeating a large edit doesn't store it again.
 */
@Entity
class HistoryCell {
    @EmbeddedId
    Serial id;

    private @Nullable String edit;
    private @Nullable Long editOf;
    private @Nullable Long below;

    HistoryCell() {}

    HistoryCell(Serial id, History.Cell<Long> cell, @Nullable HistoryCell holder) {
        this.id = id;
        this.edit = holder == null ? Json.text(cell.edit()) : null;
        this.editOf = holder == null ? null : holder.id.number();
        this.below = cell.below();
    }

    /** The number of the cell that holds this one's edit. */
    long holder() {
        return editOf == null ? id.number() : editOf;
    }

    History.Cell<Long> cell(HistoryCell holder) {
        return new History.Cell<>(Json.bind(Json.parse(Objects.requireNonNull(holder.edit)), Edit.class), below);
    }
}
