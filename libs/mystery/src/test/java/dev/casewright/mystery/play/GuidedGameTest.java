package dev.casewright.mystery.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.casewright.input.Field;
import dev.casewright.kinds.RefusedException;
import dev.casewright.mystery.Cases;
import dev.casewright.mystery.Table;
import java.util.List;
import org.junit.jupiter.api.Test;

class GuidedGameTest {
    private final Table table = new Table(Cases.attic(), true);

    @Test
    void aClaimThatTheOpenFilesDontForceIsRefusedTrueOrNot() {
        assertThat(table.openFiles()).containsExactly("f1");
        for (String claim : List.of("is", "not")) {
            assertThatThrownBy(() -> table.claim("suspect:Ames", claim, "secret:debt"))
                    .isInstanceOf(RefusedException.class)
                    .hasMessage("The open files don't prove that claim between suspect:Ames and secret:debt.");
        }
        assertThatThrownBy(() -> table.accuse(
                        "{'culprit': 'Ames', 'row': {'secret': 'debt', 'place': 'attic'}, 'evidence': ['f1']}"))
                .hasMessageContaining("don't prove");
    }

    @Test
    void provedClaimsOpenFurtherFiles() {
        table.link("suspect:Cole", "witness:Pugh");
        assertThat(table.openFiles()).containsExactly("f1");
        table.claim("suspect:Ames", "is", "place:attic");
        assertThat(table.openFiles()).containsExactly("f1", "f2");
        table.claim("suspect:Ames", "is", "secret:debt");
        assertThat(table.openFiles()).containsExactly("f1", "f2", "f3");
    }

    @Test
    void itIsNeverRankedOrStaged() {
        assertThat(Table.REFEREE
                        .setUp(Field.root(Cases.json("{'guided': true}")))
                        .unrankable())
                .isEqualTo("a guided game");
        assertThatThrownBy(() -> Table.REFEREE.setUp(Field.root(Cases.json("{'guided': true, 'staged': true}"))))
                .hasMessageStartingWith("guided: doesn't go with");
    }
}
