package dev.casewright.story.authored;

import static org.assertj.core.api.Assertions.assertThat;

import dev.casewright.logic.puzzle.Category;
import dev.casewright.logic.puzzle.Clue;
import dev.casewright.logic.puzzle.Item;
import dev.casewright.logic.puzzle.Puzzle;
import dev.casewright.mystery.casefile.CaseRecord;
import dev.casewright.mystery.casefile.Part;
import dev.casewright.mystery.casefile.Story;
import dev.casewright.story.Cases;
import dev.casewright.story.theme.Themes;
import dev.casewright.story.theme.Vocabulary;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OwnWordsTest {
    private static final Category PEOPLE = new Category("name", List.of("Ann", "Bo"));

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Pets        | cat,dog         |       | kept the cat                |
            place       | Paris,Rome      |       | was in Paris                |
            room        | 12,14           | 12,14 | was in room 12              | room number
            hat         | red,blue        |       | wore the red hat            |
            star_sign   | Leo,Virgo       |       | had Leo as their star sign  |
            age         | 30,41           | 30,41 | was aged 30                 | age
            age         | 30,41           | 1,2   | was aged 30                 | age number
            time        | 11pm,1 am       | 1,3   | arrived at 11pm             | hours
            time        | 8:15,9:00       | 0,45  | arrived at 8:15             | minutes
            time        | 8:15,9:00       | 1,2   | had 8:15 as their time      | time number
            time        | 8pm,9pm         | 2,1   | had 8pm as their time       | time number
            departure   | 8pm,9pm         | 20,21 | left at 8pm                 | hours
            day         | Sunday,Tuesday  | 0,2   | set out on Sunday           | days
            """)
    void aCategoryIsToldByItsNameAndMeasuredOnlyInTrueUnits(
            String name, String items, @Nullable String values, String does, @Nullable String measure) {
        Category category = new Category(
                name,
                List.of(items.split(",", -1)),
                Map.of(),
                values == null
                        ? List.of()
                        : Stream.of(values.split(",", -1)).map(Integer::valueOf).toList());
        Vocabulary words = vocabularies(category).get(1);

        assertThat(words.words(category.items().get(0)).does()).isEqualTo(does);
        assertThat(words.unit().isEmpty() ? words.scale() : words.unit().get(1)).isEqualTo(measure);
    }

    @Test
    void twoCategoriesAreNeverToldAlike() {
        List<String> rooms = List.of("hall", "study");
        List<Vocabulary> words = vocabularies(new Category("place", rooms), new Category("room", rooms));

        assertThat(words.get(1).words("hall").does()).isEqualTo("was in the hall");
        assertThat(words.get(2).words("hall").does()).isEqualTo("had hall as their room");
    }

    @Test
    void theThemesPeopleAndColourGiveWayToTheAuthorsNames() {
        Puzzle puzzle = new Puzzle(
                List.of(
                        new Category("name", List.of("Tarrant", "Quill")),
                        new Category("pet", List.of("spaniel", "footman"))),
                List.of(new Clue.Is(new Item(0, 0), new Item(1, 1))),
                new Item(1, 0));
        for (int seed = 0; seed < 20; seed++) {
            Story story = CaseRecord.of(
                            Cases.NARRATOR.narrate(new Manuscript(puzzle).record(null, null, "s" + seed, note -> {})))
                    .story();
            Story.CaseFile file = story.files().get(0);
            Story.Span clue = file.clues().get(0);

            assertThat(story.characters())
                    .filteredOn(person -> person.role() != Part.SUSPECT)
                    .noneMatch(person -> person.name().matches(".*(Tarrant|Quill)"));
            assertThat(file.text().substring(0, clue.start()) + file.text().substring(clue.end()))
                    .doesNotContain("spaniel", "footman");
        }
    }

    private static List<Vocabulary> vocabularies(Category... others) {
        Puzzle puzzle =
                new Puzzle(Stream.concat(Stream.of(PEOPLE), Stream.of(others)).toList(), List.of(), null);
        return new OwnWords(puzzle, PEOPLE.name(), Themes.named("manor")).vocabularies();
    }
}
