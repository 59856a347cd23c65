package dev.casewright.local;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.casewright.wordplay.words.Lexicons;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WordFoldersTest {
    @Test
    void theServicesGetTheShippedGraphsAndTheUsersFolder(@TempDir Path root) throws IOException {
        try (DataFolder data = DataFolder.open(root)) {
            WordFolders.fill(data);
            Map<String, String> settings = WordFolders.settings(Map.of(Lexicons.SETTING, "src"), data);

            String[] folders = settings.get(Lexicons.SETTING).split(File.pathSeparator, -1);
            assertThat(Path.of(folders[0], "SCOWL80.graph")).isNotEmptyFile();
            assertThat(folders)
                    .hasSize(2)
                    .endsWith(Path.of("src").toAbsolutePath().toString());
            assertThat(settings.get(Lexicons.CACHE_SETTING)).startsWith(root.toString());
        }
    }

    @Test
    void aFolderThatIsNotThereIsRefusedBeforeAnythingStarts() {
        assertThatThrownBy(() -> WordFolders.own(Map.of(Lexicons.SETTING, "no-such")))
                .hasMessage("CASEWRIGHT_LEXICONS: there is no folder \"no-such\"");
    }
}
