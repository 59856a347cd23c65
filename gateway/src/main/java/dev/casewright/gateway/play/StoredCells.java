package dev.casewright.gateway.play;

import dev.casewright.gateway.game.Serial;
import dev.casewright.gateway.game.Sitting;
import dev.casewright.kinds.History;
import io.smallrye.mutiny.Uni;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A history's cells as rows, for the length of one move.
 *
 * @param top the cell that an undo or a redo will read, fetched beforehand because {@link History} doesn't wait
 * @param holder the cell that holds its edit, which is also the edit of the cell that will be written
 */
record StoredCells(
        Sitting sitting,
        @Nullable HistoryCell top,
        @Nullable HistoryCell holder) implements History.Cells<Long> {
    static StoredCells forWriting(Sitting sitting) {
        return new StoredCells(sitting, null, null);
    }

    static Uni<StoredCells> fetching(Sitting sitting, @Nullable Long number) {
        if (number == null) {
            return Uni.createFrom().item(forWriting(sitting));
        }
        return find(sitting, number)
                .chain(top -> find(sitting, top.holder()).map(holder -> new StoredCells(sitting, top, holder)));
    }

    @Override
    public History.Cell<Long> read(Long number) {
        return Objects.requireNonNull(top).cell(Objects.requireNonNull(holder));
    }

    @Override
    public Long write(History.Cell<Long> cell) {
        Serial id = new Serial(sitting.game().id(), sitting.game().version() + 1);
        sitting.add(new HistoryCell(id, cell, holder));
        return id.number();
    }

    private static Uni<HistoryCell> find(Sitting sitting, long number) {
        return sitting.session()
                .find(HistoryCell.class, new Serial(sitting.game().id(), number));
    }
}
