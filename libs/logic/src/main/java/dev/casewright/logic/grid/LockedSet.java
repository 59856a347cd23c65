package dev.casewright.logic.grid;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Some items of one category that can only take as many partners in another, and so take them from everyone else. Sets
 * are read from a matching, as in Régin's all-different filter, in time cubic in the size.
 *
 * @param members a line's worth of bits in {@code from}
 * @param partners a line's worth of bits in {@code to}
 */
public record LockedSet(int from, int to, int members, int partners) {

    /** The smallest set between two categories that rules out a cell, or null. */
    public static @Nullable LockedSet find(Grid grid, int from, int to) {
        int[] lines = new int[grid.size];
        int undecided = 0;
        int notFull = 0;
        for (int i = 0; i < lines.length; i++) {
            lines[i] = grid.line(from * grid.size + i, to);
            undecided += Grid.isSingle(lines[i]) ? 0 : 1;
            notFull += lines[i] != grid.fullLine ? 1 : 0;
        }
        if (undecided < 4 || notFull < 2) {
            return null;
        }
        int[] holder = new int[lines.length];
        Arrays.fill(holder, -1);
        int[] visited = new int[1];
        for (int i = 0; i < lines.length; i++) {
            visited[0] = 0;
            if (!match(i, lines, holder, visited)) {
                // These partners are all needed by others, which leaves this item none.
                return new LockedSet(from, to, holdersOf(visited[0], holder), visited[0]);
            }
        }
        int best = smallestUseful(lines, holder);
        return best == 0 ? null : new LockedSet(from, to, holdersOf(best, holder), best);
    }

    /** Applies a set in each block that has one, and says whether any did. */
    static boolean applyAll(Grid grid) {
        boolean any = false;
        for (int to = 1; to < grid.categories; to++) {
            for (int from = 0; from < to; from++) {
                LockedSet set = find(grid, from, to);
                if (set != null) {
                    set.apply(grid, grid);
                    any = true;
                }
            }
        }
        return any;
    }

    public void apply(Grid grid, Marker marker) {
        for (int others = grid.fullLine & ~members; others != 0; others &= others - 1) {
            marker.keep(grid.firstOf(from, others), to, ~partners);
        }
    }

    private static boolean match(int item, int[] lines, int[] holder, int[] visited) {
        for (int left = lines[item] & ~visited[0]; left != 0; left = lines[item] & ~visited[0]) {
            int partner = Integer.numberOfTrailingZeros(left);
            visited[0] |= 1 << partner;
            if (holder[partner] < 0 || match(holder[partner], lines, holder, visited)) {
                holder[partner] = item;
                return true;
            }
        }
        return false;
    }

    // The partners that an item could reach by pushing others off theirs form the least set that holds it.
    private static int smallestUseful(int[] lines, int[] holder) {
        int best = 0;
        for (int line : lines) {
            int reach = line;
            for (int seen = 0; seen != reach; ) {
                int next = Integer.numberOfTrailingZeros(reach & ~seen);
                seen |= 1 << next;
                reach |= lines[holder[next]];
            }
            if ((best == 0 || Integer.bitCount(reach) < Integer.bitCount(best)) && rulesOutACell(reach, lines)) {
                best = reach;
            }
        }
        return best;
    }

    private static boolean rulesOutACell(int partners, int[] lines) {
        for (int line : lines) {
            if ((line & partners) != 0 && (line & ~partners) != 0) {
                return true;
            }
        }
        return false;
    }

    private static int holdersOf(int partners, int[] holder) {
        int members = 0;
        for (int left = partners; left != 0; left &= left - 1) {
            members |= 1 << holder[Integer.numberOfTrailingZeros(left)];
        }
        return members;
    }
}
