package dev.casewright.kinds;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.casewright.input.BadInputException;
import dev.casewright.input.Field;
import dev.casewright.input.Json;
import java.util.List;
import org.junit.jupiter.api.Test;

class SnapshotsTest {
    private final Snapshots<Integer> one = Snapshots.<Integer>empty().with(name(" Café \n theory "), 1);

    static Field name(String typed) {
        return new Field("name", Json.tree(typed));
    }

    @Test
    void aNameIsFoundHoweverItIsTyped() {
        assertThat(one.names()).containsExactly("Café theory");
        assertThat(one.get(name("CAFE\u0301  THEORY"))).isEqualTo(1);
        assertThatThrownBy(() -> one.get(name("cafe theroy"))).hasMessageContaining("did you mean \"Café theory\"?");
    }

    @Test
    void refusesANameThatIsBlankLongOrUnprintable() {
        for (String typed : List.of("", " \t", "x".repeat(Snapshots.LONGEST_NAME + 1), "\u001b[2J")) {
            assertThatThrownBy(() -> one.with(name(typed), 2))
                    .isInstanceOf(BadInputException.class)
                    .hasMessageStartingWith("name: ");
        }
        assertThat(one.with(name("x".repeat(Snapshots.LONGEST_NAME)), 2).names())
                .hasSize(2);
    }

    @Test
    void aFullSetTakesAnotherOnlyAfterADeletion() {
        Snapshots<Integer> growing = one;
        for (int count = 2; count <= Snapshots.MOST; count++) {
            growing = growing.with(name("try " + count), count);
        }
        Snapshots<Integer> full = growing;

        assertThatThrownBy(() -> full.with(name("more"), 0))
                .isInstanceOf(RefusedException.class)
                .hasMessageContaining("at most 50");
        assertThat(full.without(name("try 2")).with(name("more"), 0).names())
                .hasSize(Snapshots.MOST)
                .endsWith("more");
    }
}
