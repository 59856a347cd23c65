package dev.casewright.gateway.play;

import dev.casewright.gateway.game.Serial;
import dev.casewright.gateway.game.Sitting;
import dev.casewright.kinds.History;
import io.smallrye.mutiny.Uni;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A history's cells as rows, for the length of one move.
 *
 * @param fetched the cell that the move will read, if any, fetched beforehand because {@link History} doesn't wait
 */
record StoredCells(Sitting sitting, Map<Long, HistoryCell> fetched) implements History.Cells<Long> {
    static StoredCells forWriting(Sitting sitting) {
        return new StoredCells(sitting, Map.of());
    }

    static Uni<StoredCells> fetching(Sitting sitting, @Nullable Long number) {
        if (number == null) {
            return Uni.createFrom().item(forWriting(sitting));
        }
        return sitting.session()
                .find(HistoryCell.class, new Serial(sitting.game().id(), number))
                .map(row -> new StoredCells(sitting, Map.of(number, row)));
    }

    @Override
    public History.Cell<Long> read(Long number) {
        return Objects.requireNonNull(fetched.get(number)).cell();
    }

    @Override
    public Long write(History.Cell<Long> cell) {
        Serial id = new Serial(sitting.game().id(), sitting.game().version() + 1);
        sitting.add(new HistoryCell(id, cell));
        return id.number();
    }
}
