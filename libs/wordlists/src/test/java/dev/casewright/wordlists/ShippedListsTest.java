package dev.casewright.wordlists;

import static org.assertj.core.api.Assertions.assertThat;

import dev.casewright.wordplay.words.GraphFile;
import dev.casewright.wordplay.words.Lexicon;
import dev.casewright.wordplay.words.Lexicons;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ShippedListsTest {
    private final Lexicon shipped = Lexicons.shipped();

    /** Records name their lists by digest, so a change here orphans every puzzle that has been saved. */
    @Test
    void theListsAreThoseThatRecordsName() {
        assertThat(shipped.reference().toString()).isEqualTo("""
                {"name":"SCOWL80","digest":"b217d0762d95bc25",\
                "common":"SCOWL-COMMON","commonDigest":"50ccde68c8807c7f"}""");
        assertThat(Lexicons.find(shipped.reference())).isSameAs(shipped);
        assertThat(Lexicons.named("scowl80")).isSameAs(shipped);
    }

    @Test
    void theGraphsHoldTheWordsOfTheTexts() throws IOException {
        List<String> full = shipped.all().words();
        List<String> common = shipped.common().words();

        assertThat(full).isEqualTo(Files.readAllLines(Path.of("src/main/lists/SCOWL80.txt")));
        assertThat(common)
                .isEqualTo(Files.readAllLines(Path.of("src/main/lists/SCOWL-COMMON.txt")))
                .allMatch(shipped.all()::contains);
        assertThat(shipped.commonPlusTwos().words())
                .isEqualTo(Stream.concat(common.stream(), full.stream().filter(word -> word.length() == 2))
                        .sorted()
                        .distinct()
                        .toList());
    }

    @Test
    void theyHoldWhatAPlayerExpects() {
        assertThat(List.of("cat", "color", "colour", "cafe", "app", "ok")).allMatch(shipped.common()::contains);
        assertThat(List.of("aa", "qi", "za", "xu", "cwm", "zax", "retinas"))
                .allMatch(shipped.all()::contains)
                .filteredOn(shipped.common()::contains)
                .containsExactly("retinas");
        assertThat(List.of("cs", "kb", "xiv", "mph", "london", "dont")).noneMatch(shipped.all()::contains);
    }

    @Test
    void theEditsHaveBeenApplied() throws IOException {
        assertThat(edits("slurs")).isNotEmpty().noneMatch(shipped.all()::contains);
        assertThat(edits("not-words")).isNotEmpty().noneMatch(shipped.all()::contains);
        assertThat(edits("not-common")).isNotEmpty().noneMatch(shipped.common()::contains);
        assertThat(edits("added")).isNotEmpty().allMatch(shipped.all()::contains);
        assertThat(edits("added-common")).isNotEmpty().allMatch(shipped.common()::contains);
    }

    @Test
    void aUsersListAloneGetsTheShippedCommonWordsThatItHas(@TempDir Path folder) throws IOException {
        Path own = Files.writeString(folder.resolve("club.txt"), "cat\nzax\nze\n");

        Lexicon lexicon = Lexicons.open(own.toString(), null, Map.of());

        assertThat(lexicon.common().words()).containsExactly("CAT");
        assertThat(lexicon.commonPlusTwos().words()).containsExactly("CAT", "ZE");
    }

    @Test
    void theCopyForTheSolverIsWholeAndHasTheNotice(@TempDir Path folder) throws IOException {
        ShippedGraphs.copyTo(folder);

        assertThat(Files.mismatch(
                        folder.resolve("SCOWL80.graph"),
                        Files.write(folder.resolve("own"), GraphFile.bytes(shipped.all()))))
                .isEqualTo(-1);
        assertThat(folder.resolve("SCOWL-COMMON-TWOS.graph")).isNotEmptyFile();
        assertThat(folder.resolve("NOTICE")).content().contains("Kevin Atkinson", "J Ross Beresford", "ENABLE");
    }

    private static List<String> edits(String name) throws IOException {
        return Files.readAllLines(Path.of("edits", name + ".txt")).stream()
                .filter(line -> !line.isEmpty() && !line.startsWith("#"))
                .flatMap(line -> Stream.of(line.split(" ")))
                .toList();
    }
}
