package dev.casewright.story.print;

import static org.assertj.core.api.Assertions.assertThat;

import dev.casewright.catalog.PuzzleRecord;
import dev.casewright.kinds.page.Block;
import dev.casewright.kinds.page.Chapter;
import dev.casewright.kinds.page.Shape;
import dev.casewright.logic.puzzle.Category;
import dev.casewright.logic.puzzle.Item;
import dev.casewright.logic.puzzle.Puzzle;
import dev.casewright.mystery.casefile.CaseRecord;
import dev.casewright.mystery.casefile.Layout;
import dev.casewright.mystery.casefile.Story;
import dev.casewright.story.Cases;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ChapterTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "{}",
                "{'liar': true}",
                "{'echoes': true}",
                "{'staged': true}",
                "{'staged': true, 'size': 6, 'grade': 'expert'}"
            })
    void everyClueIsPrintedOnceAndEveryHintIsTrueAndCanBeFollowed(String options) {
        for (int candidate = 0; candidate < 4; candidate++) {
            PuzzleRecord record = Cases.told(options, candidate);
            CaseRecord read = CaseRecord.of(record);
            Chapter chapter = Cases.PRINTER.chapter(record);
            List<Layout.Entry> withheld = read.layout().files().stream()
                    .filter(file -> file.stage() > 0)
                    .toList();
            Story open =
                    read.story().without(withheld.stream().map(Layout.Entry::id).toList());

            assertThat(items(chapter.question())).isEqualTo(sentences(open));
            assertThat(Stream.concat(items(chapter.question()).stream(), items(chapter.sealed()).stream()))
                    .containsExactlyInAnyOrderElementsOf(sentences(read.story()));
            assertThat(chapter.question().toString())
                    .doesNotContain(record.answer().path("motive").asText());

            Set<Integer> barred = new TreeSet<>(read.layout().echoed());
            withheld.forEach(file -> barred.addAll(file.clues()));
            int stage = 0;
            for (String hint : items(chapter.hints())) {
                if (hint.contains("Confront")) {
                    withheld.get(stage++).clues().forEach(barred::remove);
                }
                assertThat(Pattern.compile("\\b\\d+\\b")
                                .matcher(hint.replaceFirst(".*?(using |$)", ""))
                                .results())
                        .noneMatch(number -> barred.contains(Integer.parseInt(number.group()) - 1));
            }
            assertThat(stage).isEqualTo(withheld.size());

            String findings =
                    all(chapter.solution(), Block.Paragraph.class).get(0).text();
            assertThat(Pattern.compile("h\\d+\\.\\h(.+? goes with .+?)\\.")
                            .matcher(findings)
                            .results()
                            .map(match -> match.group(1)))
                    .isNotEmpty()
                    .hasSameSizeAs(chapter.hints())
                    .isSubsetOf(truths(read));
        }
    }

    @ParameterizedTest
    @CsvSource({"2, 2, 1", "4, 3, 1", "8, 5, 1", "10, 7, 3", "3, 12, 3", "16, 12, 21"})
    void theGridHasOneSquareForEachPairOfCategoriesWithRoomToWrite(int size, int count, int pieces) {
        List<Category> categories = IntStream.range(0, count)
                .mapToObj(c -> new Category(
                        "k" + c,
                        IntStream.range(0, size).mapToObj(i -> c + "." + i).toList()))
                .toList();
        List<Block.Figure> figures =
                all(new Worksheet(new Puzzle(categories, List.of(), null)).blocks(), Block.Figure.class);

        List<Set<String>> pairs = new ArrayList<>();
        for (Block.Figure figure : figures) {
            List<Shape.Label> names = figure.shapes().stream()
                    .flatMap(shape ->
                            shape instanceof Shape.Label label && label.text().startsWith("k")
                                    ? Stream.of(label)
                                    : Stream.empty())
                    .toList();
            for (Shape shape : figure.shapes()) {
                if (shape instanceof Shape.Polygon box && box.corners().size() == 4) {
                    Shape.Point from = box.corners().get(0);
                    Shape.Point to = box.corners().get(2);
                    List<String> heads = names.stream()
                            .filter(name -> name.upwards()
                                    ? from.y() < name.at().y() && name.at().y() < to.y()
                                    : from.x() < name.at().x() && name.at().x() < to.x())
                            .map(Shape.Label::text)
                            .toList();
                    if (heads.size() == 2) {
                        pairs.add(Set.of(heads.get(0), heads.get(1)));
                        assertThat((to.x() - from.x()) / size).isGreaterThan(12);
                    }
                }
            }
        }
        assertThat(figures).hasSize(pieces);
        assertThat(pairs).hasSize(count * (count - 1) / 2).doesNotHaveDuplicates();
    }

    @Test
    void longNamesThatBeginAlikeAreToldApartByAKey() {
        List<String> names = List.of("The Dowager Marchioness of Ely", "The Dowager Marchioness of Bath");
        Puzzle puzzle = new Puzzle(
                List.of(new Category("suspect", names), new Category("place", List.of("hall", "attic"))),
                List.of(),
                null);
        List<Block> blocks = new Worksheet(puzzle).blocks();

        assertThat(all(blocks, Block.Figure.class).toString()).contains("A1 The Dowager Marc…", "A2 The Dowager Marc…");
        assertThat(all(blocks, Block.Table.class).get(0).rows())
                .containsExactly(List.of("A1", names.get(0)), List.of("A2", names.get(1)));
    }

    @Test
    void aBarePuzzleGivesTheNumbersThatItsNamesDoNotShow() {
        TextPage page = new TextPage();
        Category ages = new Category("age", List.of("young", "40"), Map.of(), List.of(25, 40));
        BarePages.print(
                page,
                new Puzzle(List.of(new Category("suspect", List.of("Ames", "Birch")), ages), List.of(), null),
                false);
        assertThat(page.toString()).contains("young (25), 40\n");
    }

    private static List<String> truths(CaseRecord read) {
        List<String> truths = new ArrayList<>();
        for (int row = 0; row < read.puzzle().size(); row++) {
            List<Item> items = read.solution().row(row);
            items.forEach(a -> items.forEach(b -> truths.add(
                    read.puzzle().nameOf(a) + " goes with " + read.puzzle().nameOf(b))));
        }
        return truths;
    }

    private static List<String> sentences(Story story) {
        return story.files().stream()
                .flatMap(file -> file.clues().stream().map(span -> file.text().substring(span.start(), span.end())))
                .toList();
    }

    private static List<String> items(List<Block> blocks) {
        return all(blocks, Block.Item.class).stream().map(Block.Item::text).toList();
    }

    private static <B extends Block> List<B> all(List<Block> blocks, Class<B> type) {
        return blocks.stream()
                .flatMap(block ->
                        block instanceof Block.Together together ? together.blocks().stream() : Stream.of(block))
                .filter(type::isInstance)
                .map(type::cast)
                .toList();
    }
}
