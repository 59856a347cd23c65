package dev.casewright.kinds;

import static dev.casewright.kinds.History.IN_MEMORY;
import static dev.casewright.kinds.SnapshotsTest.name;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.casewright.input.BadInputException;
import dev.casewright.input.Json;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

class HistoryTest {
    @Test
    void behavesAsAListOfBoardsWithACursorAndSoDoItsSnapshots() {
        for (int seed = 0; seed < 200; seed++) {
            Random random = new Random(seed);
            Twin twin = new Twin(History.empty(), List.of(Board.EMPTY), 0);
            Saves saves = new Saves();
            for (int turn = 0; turn < 200; turn++) {
                int slot = random.nextInt(6);
                switch (random.nextInt(12)) {
                    case 0, 1, 2 -> twin = twin.make(randomEdit(twin.history().board(), random));
                    case 3, 4, 5 -> twin = twin.undo();
                    case 6, 7 -> twin = twin.redo();
                    case 8, 9 -> saves.save(slot, twin);
                    case 10 -> twin = saves.restore(slot, twin);
                    default -> saves.delete(slot);
                }
                assertThat(saves.snapshots.names()).containsExactlyElementsOf(saves.model.keySet());
                assertThat(twin.history().board())
                        .as("seed %d, turn %d", seed, turn)
                        .isEqualTo(twin.boards().get(twin.cursor()));
            }
        }
    }

    @Test
    void touchesAsFewCellsAtTheFiveThousandthMoveAsAtTheFirst() {
        Rows rows = new Rows();
        Random random = new Random(1);
        History<Integer> history = History.empty();
        for (int moves = 1; moves <= 5000; moves++) {
            history = history.make(randomEdit(history.board(), random), rows)
                    .undo(rows)
                    .redo(rows);
            assertThat(rows.written).hasSize(3 * moves);
            assertThat(rows.reads).isEqualTo(2 * moves);
        }
    }

    /** One to three changes, which may touch one entry twice. */
    private static Edit randomEdit(Board board, Random random) {
        Edit edit = Edit.NONE;
        for (int left = random.nextInt(3); left >= 0; left--) {
            String key = "entry" + random.nextInt(5);
            ObjectNode before = board.apply(edit).entries().get(key);
            ObjectNode after = random.nextInt(4) == 0 ? null : Json.object().put("value", random.nextInt());
            edit = edit.then(new Edit(List.of(new Edit.Change(key, before, after))));
        }
        return edit;
    }

    /** A history beside the plain model of it. */
    private record Twin(History<History.Link> history, List<Board> boards, int cursor) {
        Twin make(Edit edit) {
            List<Board> kept = new ArrayList<>(boards.subList(0, cursor + 1));
            kept.add(boards.get(cursor).apply(edit));
            return new Twin(history.make(edit, IN_MEMORY), kept, cursor + 1);
        }

        Twin undo() {
            if (cursor > 0) {
                return new Twin(history.undo(IN_MEMORY), boards, cursor - 1);
            }
            assertThatThrownBy(() -> history.undo(IN_MEMORY)).isInstanceOf(RefusedException.class);
            return this;
        }

        Twin redo() {
            if (cursor < boards.size() - 1) {
                return new Twin(history.redo(IN_MEMORY), boards, cursor + 1);
            }
            assertThatThrownBy(() -> history.redo(IN_MEMORY)).isInstanceOf(RefusedException.class);
            return this;
        }
    }

    /** Snapshots beside the plain model of them, which copies each list of boards and its cursor. */
    private static final class Saves {
        private final Map<String, Twin> model = new LinkedHashMap<>();
        private Snapshots<History<History.Link>> snapshots = Snapshots.empty();

        void save(int slot, Twin twin) {
            if (model.putIfAbsent("try " + slot, twin) == null) {
                snapshots = snapshots.with(name("try " + slot), twin.history());
            } else {
                assertThatThrownBy(() -> snapshots.with(name("TRY " + slot), twin.history()))
                        .isInstanceOf(RefusedException.class);
            }
        }

        Twin restore(int slot, Twin present) {
            Twin saved = model.get("try " + slot);
            if (saved != null) {
                return new Twin(snapshots.get(name("Try  " + slot)), saved.boards(), saved.cursor());
            }
            assertThatThrownBy(() -> snapshots.get(name("try " + slot))).isInstanceOf(BadInputException.class);
            return present;
        }

        void delete(int slot) {
            if (model.remove("try " + slot) != null) {
                snapshots = snapshots.without(name("try " + slot));
            } else {
                assertThatThrownBy(() -> snapshots.without(name("try " + slot))).isInstanceOf(BadInputException.class);
            }
        }
    }

    private static final class Rows implements History.Cells<Integer> {
        private final List<History.Cell<Integer>> written = new ArrayList<>();
        private int reads;

        @Override
        public History.Cell<Integer> read(Integer row) {
            reads++;
            return written.get(row);
        }

        @Override
        public Integer write(History.Cell<Integer> cell) {
            written.add(cell);
            return written.size() - 1;
        }
    }
}
