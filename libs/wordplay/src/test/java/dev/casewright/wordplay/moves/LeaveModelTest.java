package dev.casewright.wordplay.moves;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.casewright.wordplay.tiles.Rack;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class LeaveModelTest {
    private static final List<String> NAMES = Arrays.asList(LeaveTerms.names());

    @Test
    void aLeaveHasATermForEachTileEachPairAndItsMix() {
        assertThat(termsOf("EEQ?"))
                .containsExactlyInAnyOrder("E", "E", "Q", "?", "EE", "EQ", "EQ", "E?", "E?", "Q?", "2v1c");
        assertThat(termsOf("??")).containsExactlyInAnyOrder("?", "?", "??");
        assertThat(termsOf("AEIOUY")).contains("5v1c");
        assertThat(termsOf("")).isEmpty();
        assertThat(NAMES).doesNotContainNull().doesNotHaveDuplicates();
    }

    @Test
    void valuesAreSummedAndSurviveTheirText() {
        double[] points = new double[LeaveTerms.COUNT];
        points[NAMES.indexOf("Q")] = -8.2;
        points[NAMES.indexOf("QU")] = 14.25;
        points[NAMES.indexOf("1v1c")] = -0.05;
        LeaveModel model = LeaveModel.read(
                "# Two lines\n# of comment\n" + LeaveModel.of(points).text());

        assertThat(model.value(Rack.of("QU"))).isEqualTo(6);
        assertThat(model.value(Rack.of("QUAAAAA"))).isZero();
        assertThatIllegalStateException()
                .isThrownBy(() -> LeaveModel.read(model.text().replace("QU 14.25\n", "")))
                .withMessageContaining("lack QU");
    }

    @Test
    void theFittedValuesAgreeWithWhatPlayersKnow() {
        List<String> bestFirst = Stream.of("ABCDEFGHIJKLMNOPQRSTUVWXYZ?".split(""))
                .sorted(Comparator.comparingDouble(tile -> -fitted(tile)))
                .toList();

        assertThat(bestFirst).startsWith("?", "S");
        assertThat(bestFirst.subList(24, 27)).contains("Q", "V");
        assertThat(fitted("?")).isBetween(20.0, 35.0);
        assertThat(fitted("AEINST")).isGreaterThan(20);
        assertThat(fitted("QU")).isGreaterThan(fitted("Q") + 5);
        assertThat(fitted("II")).isLessThan(2 * fitted("I") - 5);
        assertThat(List.of(fitted("AEIOU"), fitted("BCDFG"))).allMatch(value -> value < -15);
    }

    private static double fitted(String leave) {
        return Leaves.fitted().value(Rack.of(leave));
    }

    private static List<String> termsOf(String leave) {
        return Arrays.stream(LeaveTerms.of(Rack.of(leave))).mapToObj(NAMES::get).toList();
    }
}
