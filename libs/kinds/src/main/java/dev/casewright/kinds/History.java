package dev.casewright.kinds;

import org.jspecify.annotations.Nullable;

/**
 * A board with the moves behind it and the undone moves ahead of it: a zipper of two linked stacks of immutable
 * cells. A move, an undo or a redo writes one cell and reads at most one, however long the history is. Cells are never
 * changed, so keeping a {@code History} is keeping a snapshot of all of it.
 *
 * @param done the latest move that stands, or null
 * @param undone the move that a redo would make again, or null
 * @param <R> how a cell is referred to: a {@link Link} in memory, a number in a database
 */
public record History<R>(
        Board board, @Nullable R done, @Nullable R undone) {
    /** Cells on the heap, where the collector frees those that no history reaches. */
    public static final Cells<Link> IN_MEMORY = new Cells<>() {
        @Override
        public Cell<Link> read(Link link) {
            return link.cell;
        }

        @Override
        public Link write(Cell<Link> cell) {
            return new Link(cell);
        }
    };

    public static <R> History<R> empty() {
        return new History<>(Board.EMPTY, null, null);
    }

    /** Makes a new move, which drops the undone ones. */
    public History<R> make(Edit edit, Cells<R> cells) {
        return new History<>(board.apply(edit), cells.write(new Cell<>(edit, done)), null);
    }

    public History<R> undo(Cells<R> cells) {
        if (done == null) {
            throw new RefusedException("nothing-to-undo", "There is no move to undo.");
        }
        Cell<R> top = cells.read(done);
        R ahead = cells.write(new Cell<>(top.edit(), undone));
        return new History<>(board.apply(top.edit().reversed()), top.below(), ahead);
    }

    public History<R> redo(Cells<R> cells) {
        if (undone == null) {
            throw new RefusedException("nothing-to-redo", "There is no undone move to redo.");
        }
        Cell<R> top = cells.read(undone);
        R behind = cells.write(new Cell<>(top.edit(), done));
        return new History<>(board.apply(top.edit()), behind, top.below());
    }

    /** One move on a stack. The edit reads forwards on both stacks. */
    public record Cell<R>(Edit edit, @Nullable R below) {}

    /** Where cells are kept. */
    public interface Cells<R> {
        Cell<R> read(R reference);

        R write(Cell<R> cell);
    }

    /** Refers to a cell in memory. It is no record, whose {@code equals} would walk the whole stack. */
    public static final class Link {
        private final Cell<Link> cell;

        private Link(Cell<Link> cell) {
            this.cell = cell;
        }
    }
}
