package dev.casewright.wordplay.words;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.casewright.input.BadInputException;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** This module has no shipped list on its class path, just as the solver has none. */
class LexiconsTest {
    @TempDir
    Path temp;

    private Path lists;
    private Path cache;
    private String full;
    private String easy;
    private int processes;

    @BeforeEach
    void writeLists() throws IOException {
        lists = Files.createDirectory(temp.resolve("lists"));
        cache = temp.resolve("cache");
        full = Files.writeString(lists.resolve("Club.txt"), "qi\nat\ncat\nzax\n")
                .toString();
        easy = Files.writeString(lists.resolve("easy words.txt"), "at\ncat\ndog\n")
                .toString();
    }

    @Test
    void commonWordsAreKeptWithinTheFullList() {
        Lexicon lexicon = Lexicons.open(full, easy, process());

        assertThat(lexicon.all().words()).containsExactly("AT", "CAT", "QI", "ZAX");
        assertThat(lexicon.common().words()).containsExactly("AT", "CAT");
        assertThat(lexicon.commonPlusTwos().words()).containsExactly("AT", "CAT", "QI");
        assertThat(List.of(lexicon.name(), lexicon.commonName())).containsExactly("Club", "easy_words");
        assertThat(lexicon.reference().toString()).doesNotContain(temp.toString());
    }

    @Test
    void aRecordsListsAreFoundInTheCacheWhenTheFilesHaveGone() throws IOException {
        ObjectNode reference = Lexicons.open(full, easy, process()).reference();
        Files.delete(Path.of(full));
        Files.delete(Path.of(easy));

        Lexicon found = Lexicons.find(reference, process());

        assertThat(found.common().words()).containsExactly("AT", "CAT");
        assertThat(found.reference()).isEqualTo(reference);
    }

    @Test
    void elsewhereTheyMustBeInAFolderWithTheSameWords() throws IOException {
        ObjectNode reference = Lexicons.open(full, easy, process()).reference();
        Map<String, String> service = Map.of(Lexicons.SETTING, temp + File.pathSeparator + lists);

        assertThatThrownBy(() -> Lexicons.find(reference, Map.of(Lexicons.SETTING, temp.toString())))
                .hasMessage("the puzzle was made with the word list Club, which isn't here; "
                        + "put it in the folder that CASEWRIGHT_LEXICONS names, as Club.txt");
        Files.writeString(Path.of(full), "qi\nat\n");
        assertThatThrownBy(() -> Lexicons.find(reference, service)).hasMessageContaining("has other words");
        Files.writeString(Path.of(full), "ZAX a tool\r\nCAT\r\nAT\r\nQI\r\n");
        assertThat(Lexicons.find(reference, service).reference()).isEqualTo(reference);
    }

    @Test
    void anotherNameForTheSameWordsCompilesNothing() {
        Map<String, String> service = Map.of(Lexicons.SETTING, lists.toString());
        Lexicon first = Lexicons.named("Club", "easy_words", service);

        Lexicon renamed = Lexicons.find(first.reference().put("name", "a").put("common", "b"), service);

        assertThat(List.of(renamed.name(), renamed.commonName())).containsExactly("a", "b");
        assertThat(renamed.common()).isSameAs(first.common());
        assertThat(renamed.commonPlusTwos()).isSameAs(first.commonPlusTwos());
    }

    @Test
    void theSameFileIsNotCompiledTwice() throws IOException {
        Lexicons.open(full, easy, process()).common();
        FileTime old = FileTime.fromMillis(0);
        List<Path> cached = cached();
        for (Path file : cached) {
            Files.setLastModifiedTime(file, old);
        }

        Lexicons.open(full, easy, process()).common();

        assertThat(cached())
                .isNotEmpty()
                .isEqualTo(cached)
                .allSatisfy(file -> assertThat(Files.getLastModifiedTime(file)).isEqualTo(old));
    }

    @ParameterizedTest
    @ValueSource(strings = {".graph", ".source"})
    void aDamagedCacheIsMended(String suffix) throws IOException {
        Lexicons.open(full, easy, process());
        List<Path> damaged = cached().stream()
                .filter(file -> file.toString().endsWith(suffix))
                .toList();
        for (Path file : damaged) {
            Files.writeString(file, "CWG");
        }

        assertThat(Lexicons.open(full, easy, process()).all().size()).isEqualTo(4);
        assertThat(damaged).hasSize(2).allMatch(file -> file.toFile().length() > 3);
    }

    @Test
    void aCacheThatCannotBeWrittenIsDoneWithout() throws IOException {
        Files.writeString(cache, "a file where the folder should be");

        assertThat(Lexicons.open(full, easy, process()).common().words()).containsExactly("AT", "CAT");
    }

    @Test
    void severalMayFillOneCacheAtOnce() throws IOException {
        List<Map<String, String>> several =
                IntStream.range(0, 8).mapToObj(i -> process()).toList();

        assertThat(several.parallelStream()
                        .map(each -> Lexicons.open(full, easy, each).all().size()))
                .containsOnly(4);
        assertThat(cached()).hasSize(4);
    }

    @Test
    void aServiceTakesNamesAndNeverPaths() {
        Map<String, String> service = Map.of(Lexicons.SETTING, lists.toString());

        assertThat(Lexicons.named("CLUB", "easy_words", service).name()).isEqualTo("Club");
        for (String path : List.of(full, "../lists/Club.txt")) {
            assertThatThrownBy(() -> Lexicons.named(path, "easy_words", service))
                    .hasMessageContaining("is not the name of a word list");
        }
        assertThatThrownBy(() -> Lexicons.named("Clubs", null, service)).hasMessageContaining("did you mean \"Club\"?");
        ObjectNode reference = Lexicons.named("Club", "Club", service).reference();
        assertThatThrownBy(() -> Lexicons.find(reference.put("digest", "../lists/Club"), service))
                .hasMessage("digest: expected 16 hexadecimal digits");
    }

    @ParameterizedTest
    @ValueSource(strings = {"NWL23", "csw24", "TWL06", "NWL2023"})
    void aTournamentListThatIsMissingComesWithHowToSupplyIt(String name) {
        assertThatThrownBy(() -> Lexicons.open(name, null, process()))
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll("licensed", name + ".txt", Lexicons.SETTING, "or give the file's path");
    }

    @Test
    void aFaultNamesTheFile() throws IOException {
        Files.writeString(Path.of(easy), "at\nco-op\n");

        assertThatThrownBy(() -> Lexicons.open(full, easy, process())).hasMessageStartingWith(easy + ", line 2: ");
        assertThatThrownBy(() -> Lexicons.open(lists.toString(), null, process()))
                .hasMessageContaining("is a folder");
        assertThatThrownBy(() -> Lexicons.open("no/such.txt", null, process()))
                .hasMessage("there is no file \"no/such.txt\"");
    }

    @Test
    void aProgramWithoutTheShippedListsSaysSoUntilTheyAreInItsFolder() throws IOException {
        Lexicon shipped = Lexicons.named(null, null, Map.of(Lexicons.SETTING, lists.toString()));

        assertThatThrownBy(shipped::all)
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("SCOWL80.graph is not in the folder that CASEWRIGHT_LEXICONS names");
        Path graph = Files.writeString(lists.resolve("SCOWL80.graph"), "cut short");
        assertThatThrownBy(shipped::all).hasMessageContainingAll("SCOWL80.graph", "not a word graph");
        Files.write(graph, GraphFile.bytes(WordGraph.of(List.of("AT"))));
        assertThat(shipped.all().words()).containsExactly("AT");
    }

    /** Settings that share the cache on disk and, as they differ, nothing in memory. */
    private Map<String, String> process() {
        return Map.of(
                Lexicons.CACHE_SETTING,
                cache.toString(),
                "HOME",
                temp.resolve("home" + processes++).toString());
    }

    private List<Path> cached() throws IOException {
        try (Stream<Path> files = Files.list(cache.resolve("words"))) {
            return files.sorted().toList();
        }
    }
}
