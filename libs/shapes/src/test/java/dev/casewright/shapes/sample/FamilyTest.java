package dev.casewright.shapes.sample;

import static org.assertj.core.api.Assertions.assertThat;

import dev.casewright.shapes.row.Row;
import dev.casewright.shapes.row.RowSet;
import dev.casewright.shapes.rule.Rule;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class FamilyTest {
    /** A name, its size by counting on paper, and the same rows in the rule language, which shares no code with it. */
    private static final List<String> KNOWN = """
            uniform                     | 1679616 | there are at most 4 reds
            one colour                  |    7776 | all shapes have the same colour
            one type                    |    7776 | all shapes have the same type
            all colours different       |  466560 | there are 4 different colours
            all types different         |  466560 | there are 4 different types
            exactly 2 colours           |  272160 | there are 2 different colours
            exactly 3 types             |  933120 | there are 3 different types
            ends match in colour        |  279936 | the ends have the same colour
            ends match in type          |  279936 | the ends have the same type
            ends match in corners       |  466560 | the ends have the same number of corners
            blue star at 2              |   46656 | the second shape is a blue star
            colour pattern abba         |   38880 | the colours read the same backwards and there are 2 different colours
            type pattern abca           |  155520 | the ends have the same type and there are 3 different types
            at least 2 circle           |  221616 | there are at least 2 circles
            at least 1 green            |  869616 | there is a green shape
            exactly 0 red               |  810000 | there are no reds
            exactly 3 heart             |   25920 | there are exactly 3 hearts
            rising corners              |    5184 | the corners always rise
            non-falling corners         |  260496 | the corners never fall
            mirrored colours            |   46656 | the colours read the same backwards
            mirrored types              |   46656 | the types read the same backwards
            no neighbours of one colour |  972000 | neighbours have different colours
            no neighbours of one type   |  972000 | neighbours have different types
            """.lines().toList();

    @Test
    void eachOfTheNineteenHoldsJustTheRowsThatItsNameSays() {
        Set<Family> seen = EnumSet.noneOf(Family.class);
        for (String line : KNOWN) {
            String[] cells = line.split(" *\\| *", -1);
            Distribution distribution = Family.parse(cells[0]);
            RowSet meant = Rule.parse(cells[2]).rows();

            assertThat(List.of(
                            new Pool(distribution, RowSet.ALL, true).size(),
                            new Pool(distribution, meant, true).size(),
                            meant.count()))
                    .as(line)
                    .containsOnly(Integer.valueOf(cells[1]));
            seen.add(distribution.family());
        }
        assertThat(seen).hasSize(19).containsExactly(Family.values());
    }

    @Test
    void aPoolNumbersEachRowWithItsLabelOnce() {
        Distribution rising = Family.parse("rising corners");
        Rule rule = Rule.parse("there is a red star");
        RowSet all = Rule.parse("the corners always rise").rows();

        for (boolean fits : List.of(true, false)) {
            Pool pool = new Pool(rising, rule.rows(), fits);
            int k = 0;
            for (int i = 0; i < all.count(); i++) {
                Row row = all.nth(i);
                if (rule.test(row) == fits) {
                    assertThat(pool.nth(k++)).isEqualTo(row);
                }
            }
            assertThat(pool.size()).isEqualTo(k).isEqualTo(fits ? 864 : 4_320);
        }
    }
}
