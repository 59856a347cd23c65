package dev.casewright.local;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.apache.commons.io.FileUtils;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** The {@code casewright backup} command. */
@Command(
        name = "casewright backup",
        sortOptions = false,
        description = "Dumps the databases of a running stack into a new folder, with pg_dump. Play goes on meanwhile.")
public final class Backup implements Callable<Integer> {
    static final String TOKEN_SECRET = "token.secret";

    @Parameters(paramLabel = "FOLDER", description = "The folder to make. It will hold every game's answer.")
    Path folder = Path.of("");

    @Mixin
    DatabaseOptions options = new DatabaseOptions();

    @Mixin
    HelpOption help = new HelpOption();

    public static void main(String[] args) {
        System.exit(Chores.run(new CommandLine(new Backup()), args));
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        Path target = folder.toAbsolutePath().normalize();
        if (Files.exists(target)) {
            throw StartFailure.usage(target + " exists already. Name a new folder for each backup.");
        }
        List<Database> named = options.named();
        List<Database> databases = named.isEmpty() ? ofRunningStack() : named;
        // Made aside, for its owner alone, and then moved: a folder of the name asked for is always a whole backup.
        Path draft = Files.createTempDirectory(Files.createDirectories(target.getParent()), ".unfinished-backup");
        try {
            for (Database database : databases) {
                database.dumpInto(draft);
            }
            if (named.isEmpty()) {
                DataFolder.writePrivately(
                        draft.resolve(TOKEN_SECRET), DataFolder.secretIn(options.data.folder(), "token"));
            }
            Files.move(draft, target);
        } finally {
            FileUtils.deleteDirectory(draft.toFile());
        }
        System.err.println("Backed up into " + target);
        return 0;
    }

    private List<Database> ofRunningStack() throws IOException {
        Path data = options.data.folder();
        LiveStack stack = LiveStack.on(data)
                .orElseThrow(() -> StartFailure.usage("no `casewright up` is running on " + data
                        + ". Start it, or give --data, or --gateway-db and --hint-db."));
        return Database.ofStack(stack.postgres(), data);
    }
}
