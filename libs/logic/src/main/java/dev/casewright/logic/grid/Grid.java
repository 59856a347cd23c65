package dev.casewright.logic.grid;

import dev.casewright.logic.puzzle.Item;
import dev.casewright.logic.puzzle.Mark;
import dev.casewright.logic.puzzle.Puzzle;
import dev.casewright.logic.puzzle.Solution;
import java.util.Arrays;

/**
 * The paper grid as bit sets. A <em>line</em> is one item's cells in one category, a bit for each cell that is still
 * possible. An item's lines lie side by side in one to three words, so that one AND combines many categories. Each cell
 * is stored from both its items, and an item's line in its own category holds just itself.
 */
public final class Grid implements Marker {
    final int size;
    final int categories;
    final int items;
    final int words;
    final int itemsPerWord;
    final int fullLine;
    final int[] categoryOf;
    final int[] wordOf;
    final int[] shiftOf;
    final long[] cells;

    /** For each item, the categories in which its line has shrunk since a propagator last looked. */
    final int[] changedLines;

    /** The items that have such a line, laid out like an item's cells. */
    final long[] changedItems;

    boolean failed;

    /** A grid with every cell open. */
    public Grid(int size, int categories) {
        int linesPerWord = Long.SIZE / size;
        this.size = size;
        this.categories = categories;
        items = size * categories;
        words = (categories + linesPerWord - 1) / linesPerWord;
        itemsPerWord = linesPerWord * size;
        fullLine = (1 << size) - 1;
        categoryOf = new int[items];
        wordOf = new int[categories];
        shiftOf = new int[categories];
        cells = new long[items * words];
        changedLines = new int[items];
        changedItems = new long[words];
        long[] open = new long[words];
        for (int category = 0; category < categories; category++) {
            Arrays.fill(categoryOf, category * size, (category + 1) * size, category);
            wordOf[category] = category / linesPerWord;
            shiftOf[category] = category % linesPerWord * size;
            open[wordOf[category]] |= (long) fullLine << shiftOf[category];
        }
        for (int item = 0; item < items; item++) {
            for (int word = 0; word < words; word++) {
                cells[word * items + item] = open[word];
            }
            int own = categoryOf[item];
            cells[wordOf[own] * items + item] ^= (long) (fullLine ^ bitOf(item)) << shiftOf[own];
        }
    }

    private Grid(Grid other) {
        size = other.size;
        categories = other.categories;
        items = other.items;
        words = other.words;
        itemsPerWord = other.itemsPerWord;
        fullLine = other.fullLine;
        categoryOf = other.categoryOf;
        wordOf = other.wordOf;
        shiftOf = other.shiftOf;
        cells = other.cells.clone();
        changedLines = new int[items];
        changedItems = new long[words];
    }

    public static Grid of(Puzzle puzzle) {
        return new Grid(puzzle.size(), puzzle.categories().size());
    }

    public static boolean isSingle(int line) {
        return (line & (line - 1)) == 0;
    }

    /** The same cells, with no changes waiting. */
    public Grid copy() {
        return new Grid(this);
    }

    /** Takes the other's cells, and forgets any changes and failure. */
    public void reset(Grid other) {
        System.arraycopy(other.cells, 0, cells, 0, cells.length);
        failed = false;
        for (int word = 0; word < words; word++) {
            for (long left = changedItems[word]; left != 0; left &= left - 1) {
                changedLines[word * itemsPerWord + Long.numberOfTrailingZeros(left)] = 0;
            }
            changedItems[word] = 0;
        }
    }

    public int size() {
        return size;
    }

    public int categories() {
        return categories;
    }

    public int items() {
        return items;
    }

    public int number(Item item) {
        return item.category() * size + item.index();
    }

    public Item item(int number) {
        return new Item(categoryOf[number], number - categoryOf[number] * size);
    }

    public int categoryOf(int item) {
        return categoryOf[item];
    }

    /** The item's bit in any line of its category. */
    public int bitOf(int item) {
        return 1 << (item - categoryOf[item] * size);
    }

    /** The item that the lowest bit of a line in this category stands for. */
    public int firstOf(int category, int line) {
        return category * size + Integer.numberOfTrailingZeros(line);
    }

    public int fullLine() {
        return fullLine;
    }

    public int line(int item, int category) {
        return (int) (cells[wordOf[category] * items + item] >>> shiftOf[category]) & fullLine;
    }

    public boolean isPossible(int item, int other) {
        return (line(item, categoryOf[other]) & bitOf(other)) != 0;
    }

    /** Whether a line has run out of cells or a rule could not hold. */
    public boolean hasFailed() {
        return failed;
    }

    /** How many cells are not ruled out. A finished grid has one for each line. */
    public int possibleCells() {
        int count = 0;
        for (long word : cells) {
            count += Long.bitCount(word);
        }
        return (count - items) / 2;
    }

    /** Whether each item has one partner in each of the categories in a bit mask. */
    public boolean isFinished(int scope) {
        int first = Integer.numberOfTrailingZeros(scope);
        for (int item = first * size; item < (first + 1) * size; item++) {
            if (!isPlaced(item, scope)) {
                return false;
            }
        }
        return true;
    }

    /** Whether this item has one partner in each of the categories in a bit mask. */
    public boolean isPlaced(int item, int scope) {
        for (int left = scope; left != 0; left &= left - 1) {
            if (!isSingle(line(item, Integer.numberOfTrailingZeros(left)))) {
                return false;
            }
        }
        return true;
    }

    /** The bit mask of all categories. */
    public int everyCategory() {
        return (1 << categories) - 1;
    }

    /** The solution that a finished grid shows. */
    public Solution solution() {
        byte[] rows = new byte[items];
        for (int item = 0; item < items; item++) {
            rows[item] = (byte) Integer.numberOfTrailingZeros(line(item, 0));
        }
        return new Solution(size, rows);
    }

    /** On a blank grid, finishes the cells among the categories in a bit mask as a solution has them. */
    public void fill(Solution solution, int scope) {
        long[] rows = new long[size * words];
        for (int item = 0; item < items; item++) {
            int own = categoryOf[item];
            long bit = (long) ((scope >> own & 1) != 0 ? bitOf(item) : fullLine) << shiftOf[own];
            rows[wordOf[own] * size + solution.rowOf(item(item))] |= bit;
        }
        for (int item = 0; item < items; item++) {
            for (int word = 0; word < words && (scope >> categoryOf[item] & 1) != 0; word++) {
                cells[word * items + item] = rows[word * size + solution.rowOf(item(item))];
            }
        }
    }

    @Override
    public void keep(int item, int category, int allowed) {
        int line = line(item, category);
        int struck = line & ~allowed;
        if (struck != 0) {
            failed |= struck == line;
            strike(item, wordOf[category], (long) struck << shiftOf[category]);
        }
    }

    @Override
    public void confirm(int item, int other) {
        keep(item, categoryOf[other], bitOf(other));
        keep(other, categoryOf[item], bitOf(item));
    }

    public void ruleOut(int item, int other) {
        keep(item, categoryOf[other], ~bitOf(other));
    }

    public void apply(Mark mark) {
        if (mark.together()) {
            confirm(number(mark.a()), number(mark.b()));
        } else {
            ruleOut(number(mark.a()), number(mark.b()));
        }
    }

    @Override
    public void fail() {
        failed = true;
    }

    /** Rules out some possible cells in one word of an item, from both ends. */
    void strike(int item, int word, long struck) {
        int own = categoryOf[item];
        int ownWord = wordOf[own];
        long ownBit = 1L << (item - ownWord * itemsPerWord);
        int mirror = ownWord * items;
        int firstItem = word * itemsPerWord;
        int lines = 0;
        cells[word * items + item] &= ~struck;
        for (long left = struck; left != 0; left &= left - 1) {
            int other = firstItem + Long.numberOfTrailingZeros(left);
            cells[mirror + other] &= ~ownBit;
            changedLines[other] |= 1 << own;
            lines |= 1 << categoryOf[other];
        }
        changedLines[item] |= lines;
        changedItems[word] |= struck;
        changedItems[ownWord] |= ownBit;
    }
}
