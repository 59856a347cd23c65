package dev.casewright.shapes.row;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class RowSetTest {
    @Test
    void countsAndCombines() {
        RowSet thirds = RowSet.where(row -> row.index() % 3 == 0);
        RowSet halves = RowSet.where(row -> row.index() % 2 == 0);
        assertThat(thirds.and(halves).count()).isEqualTo(Row.COUNT / 6);
        assertThat(thirds.or(halves).count()).isEqualTo(Row.COUNT / 6 * 4);
        assertThat(thirds.xor(halves).count()).isEqualTo(Row.COUNT / 2);
        assertThat(thirds.not().count()).isEqualTo(Row.COUNT / 3 * 2);
        assertThat(thirds.or(thirds.not()))
                .isEqualTo(RowSet.ALL)
                .hasSameHashCodeAs(RowSet.ALL)
                .isNotEqualTo(halves);
        assertThat(RowSet.ALL.nth(Row.COUNT - 1)).isEqualTo(new Row(Row.COUNT - 1));
        assertThat(RowSet.ALL.not().simplest()).isEmpty();
    }

    @Test
    void ranksAndTheSimplestRowAgreeWithAList() {
        Comparator<Row> simpler = Comparator.<Row>comparingLong(
                        row -> different(row, Piece::colour) + different(row, Piece::type))
                .thenComparingLong(row -> changes(row, Piece::colour) + changes(row, Piece::type))
                .thenComparingInt(Row::index);
        Random random = new Random(1);
        for (int size = 1; size <= 60; size++) {
            List<Row> rows = random.ints(size, 0, Row.COUNT)
                    .sorted()
                    .distinct()
                    .mapToObj(Row::new)
                    .toList();
            RowSet set = RowSet.byColours(colours -> rows.stream()
                    .filter(row -> row.colours() == colours)
                    .map(row -> Patterns.where(types -> types == row.types()))
                    .reduce(Patterns.NONE, Patterns::or));
            assertThat(IntStream.range(0, set.count()).mapToObj(set::nth)).containsExactlyElementsOf(rows);
            assertThat(set.simplest()).isEqualTo(rows.stream().min(simpler));
            assertThatThrownBy(() -> set.nth(rows.size())).isInstanceOf(IndexOutOfBoundsException.class);
        }
    }

    private static long different(Row row, Function<Piece, Object> attribute) {
        return row.pieces().stream().map(attribute).distinct().count();
    }

    private static long changes(Row row, Function<Piece, Object> attribute) {
        return IntStream.range(1, Row.LENGTH)
                .filter(i -> !attribute.apply(row.piece(i)).equals(attribute.apply(row.piece(i - 1))))
                .count();
    }
}
