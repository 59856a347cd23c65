package dev.casewright.story.theme;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.casewright.input.BadInputException;
import dev.casewright.mystery.casefile.Part;
import dev.casewright.story.text.Yaml;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ThemeReaderTest {
    private static final String MANOR = Yaml.resource(Themes.class, "manor.yaml");

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        Kindly excuse the blot. | Kindly excuse the Library. | people.police[2].closes[1]: names "Library"
        Kindly excuse the blot. | Ashby blotted it. | names "Ashby"
        Kindly excuse the blot. | I left at 9 pm. | names "9 pm"
        Kindly excuse the blot. | The cook swears to it. | "swears", which is kept for sworn statements
        Kindly excuse the blot. | Ask {victm}. | did you mean "victim"?
        Kindly excuse the blot. | Ask {victim. | a brace with no partner
        Kindly excuse the blot. | I attach a claim for one pair of shoes. | repeats an earlier line
        does: forged a will | does: forged a will or two | avarice[0].does: holds "or"
        does: forged a will | does: fixed a horse race | is worded like another secret
        name: forgery | name: attic | two items are named "attic"
        ruin: poverty | ruin: prison | values.ruin: is worded like another value
        `      cruelty:` | `      cruelties:` | unknown field "cruelties"
        valence: witness | valence: victim | items.rage: has no secret for a witness
        I don't take requests. | Ask Ashby. | refusal: names "Ashby"
        verb: drank | verb: sipped | categories.drink.verb: must be the words
        `Rain. Police. Cold mutton. {body}` | Rain. | must hold {body} exactly once
        called: Dr Brandt | called: The doctor | must hold the name "Brandt"
        1921-11-12 | 1921-13-12 | setting.nights[0]: expected a date
        suspectNoun: guest | name: again | line 3: Duplicate field 'name'
        """)
    void aFaultIsNamedWithItsPlace(String good, String bad, String message) {
        assertThatThrownBy(() -> ThemeReader.read(MANOR.replace(good, bad)))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(message);
    }

    @Test
    void windowsLineEndsAndAByteOrderMarkChangeNothing() {
        assertThat(ThemeReader.read("\uFEFF" + MANOR.replace("\n", "\r\n"))).isEqualTo(ThemeReader.read(MANOR));
    }

    // A comma outside quotes would split a line of a YAML list in two.
    @Test
    void everyLineOfTheManorIsAWholeSentence() {
        Theme manor = ThemeReader.read(MANOR);
        Stream<List<String>> voices = Stream.of(Part.values())
                .flatMap(part -> manor.people(part).stream())
                .flatMap(one -> Stream.of(one.opens(), one.closes(), one.asides()));
        assertThat(Stream.concat(voices, manor.leads().stream().map(Theme.Lead::lines))
                        .flatMap(List::stream))
                .isNotEmpty()
                .allSatisfy(line -> assertThat(line).matches("[A-Z].*[.?!]"));
    }
}
