package dev.casewright.wordplay.notation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.casewright.input.BadInputException;
import dev.casewright.wordplay.board.Position;
import dev.casewright.wordplay.tiles.Rack;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CgpTest {
    private static final String LINE = "15/15/15/15/15/15/15/3CHaRT7/15/15/15/15/15/15/15 EILNOU?/ -4/24 2 lex TINY;";

    @Test
    void readsEachField() {
        Position position = Cgp.read(LINE);

        assertThat(position.board().rows().get(7)).isEqualTo("...CHaRT.......");
        assertThat(position).isEqualTo(new Position(position.board(), Rack.of("EILNOU?"), -4, 24, 2));
        assertThat(Cgp.write(position, "TINY")).isEqualTo(LINE);
    }

    @Test
    void readsALineAsOtherProgramsWriteIt() {
        String line = "\uFEFF " + LINE.replace("EILNOU?/", " ?uonlie/AB") + " ld english; bb 50; cr double;tmr 1/2\r\n";

        assertThat(Cgp.read(line)).isEqualTo(Cgp.read(LINE));
    }

    @Test
    void aListsNameStaysOneOperation() {
        assertThat(Cgp.write(Cgp.read(LINE), "my list; var x")).endsWith(" lex my_list_var_x;");
    }

    @ParameterizedTest
    @CsvSource({
        "3CHaRT7, 3CHaRT8, row 8 has 16 squares",
        "3CHaRT7, 3CH$RT7, row 8 has \"$\"",
        "3CHaRT7, 3CHÄRT7, the tile \"Ä\" is not supported",
        "3CHaRT7, 3CHaRT7/15, the board has 16 rows",
        "U?/, U?, expected two racks",
        "U?/, U?/?, have 3 blanks",
        "-4/24, 24, expected two scores",
        "2 lex, x lex, scoreless turns",
        "-4/24 2 lex TINY;, '', a position needs",
        "lex TINY, bdn SuperCrosswordGame, the board \"SuperCrosswordGame\"",
        "lex TINY, ld polish, the tile set \"polish\"",
        "lex TINY, var wordsmog, the variant \"wordsmog\"",
        "lex TINY, bb 35, a bingo bonus of \"35\""
    })
    void aWrongPositionGetsItsCause(String right, String wrong, String cause) {
        assertThatThrownBy(() -> Cgp.read(LINE.replace(right, wrong)))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(cause);
    }

    @Test
    void aLineHasALimit() {
        assertThatThrownBy(() -> Cgp.read(LINE + " ".repeat(Cgp.MAX_LENGTH))).hasMessageContaining("4000 characters");
    }
}
