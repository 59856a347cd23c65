package dev.casewright.shapes.row;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.casewright.input.BadInputException;
import dev.casewright.input.Field;
import dev.casewright.input.Json;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RowTest {
    @Test
    void everyFormReadsBack() {
        for (int index = 0; index < Row.COUNT; index += 9973) {
            Row row = new Row(index);
            assertThat(Row.of(row.pieces())).isEqualTo(row);
            assertThat(Row.parse(row.words())).isEqualTo(row);
            assertThat(Row.parse(row.codes())).isEqualTo(row);
            assertThat(Row.read(Field.root(row.toJson()))).isEqualTo(row);
        }
    }

    @Test
    void wordsAndCodesMix() {
        assertThat(Row.parse(" A Red  circle; KQ, bs and yellow-plus.").words())
                .isEqualTo("red circle, black square, blue star, yellow plus");
        assertThat(Row.parse("(red_circle) & “kq” – bs: yp!").codes()).isEqualTo("rc kq bs yp");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            rc bs kq            | a row has 4 shapes, not 3
            rc gren star kq rc  | shape 2: no colour "gren"; did you mean "green"?
            rc bs kx rc         | shape 3: no type has the letter "x"; the choices are c for circle
            rc bs kq red        | shape 4: expected a type
            """)
    void aSlipNamesItsShape(String typed, String message) {
        assertThatThrownBy(() -> Row.parse(typed))
                .isInstanceOf(BadInputException.class)
                .hasMessageStartingWith(message);
    }

    @Test
    void badJsonNamesItsPath() {
        Field row = new Field("row", Json.parse(new Row(0).toJson().toString().replace("red", "pink")));
        assertThatThrownBy(() -> Row.read(row)).hasMessageStartingWith("row[0].color: no colour \"pink\"");
    }
}
