package dev.casewright.local;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** The {@code casewright restore} command. */
@Command(
        name = "casewright restore",
        sortOptions = false,
        description = "Restores a backup with pg_restore, into a new data folder or into empty databases.")
public final class Restore implements Callable<Integer> {
    @Parameters(paramLabel = "FOLDER", description = "A folder that `casewright backup` made.")
    Path folder = Path.of("");

    @Mixin
    DatabaseOptions options = new DatabaseOptions();

    @Mixin
    HelpOption help = new HelpOption();

    public static void main(String[] args) {
        System.exit(Chores.run(new CommandLine(new Restore()), args));
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        Path backup = folder.toAbsolutePath().normalize();
        List<Database> named = options.named();
        for (String name : named.isEmpty()
                ? Database.NAMES
                : named.stream().map(Database::name).toList()) {
            if (!Files.isRegularFile(Database.dumpIn(backup, name))) {
                throw StartFailure.usage("there is no " + Database.dumpIn(backup, name)
                        + ". Name a folder that `casewright backup` made.");
            }
        }
        if (named.isEmpty()) {
            intoDataFolder(backup, options.data.folder());
        }
        for (Database database : named) {
            database.restoreFrom(backup);
            System.err.println("Restored the " + database + " database");
        }
        return 0;
    }

    private static void intoDataFolder(Path backup, Path target) throws IOException, InterruptedException {
        try (DataFolder data = DataFolder.open(target)) {
            Path cluster = data.resolve("postgres");
            if (Files.exists(cluster)) {
                throw StartFailure.usage(target + " has games already. Restore into a new folder, with --data.");
            }
            var processes = new Processes(data.resolve("up.processes"));
            data.clearScratch();
            // Filled aside and then moved, so that `up` never finds half of a restore.
            Path draft = data.scratch().resolve("restored");
            try {
                fill(new Postgres(data, draft, PostgresAccount.choose()), backup, data, processes);
                Path secret = backup.resolve(Backup.TOKEN_SECRET);
                if (Files.exists(secret)) {
                    data.keepSecret("token", Files.readString(secret));
                } else {
                    System.err.println("The backup has no " + Backup.TOKEN_SECRET + ", so old tokens will be refused.");
                }
                Files.move(draft, cluster);
            } finally {
                processes.close();
                data.clearScratch();
            }
        }
        System.err.println("Restored into " + target + ". Run `casewright up` on that folder.");
    }

    private static void fill(Postgres postgres, Path backup, DataFolder data, Processes processes)
            throws IOException, InterruptedException {
        var server = new Child(postgres.prepare(processes), postgres::answers, processes, news -> {});
        server.start();
        try {
            server.awaitReady();
            Provisions.createDatabases(postgres.beside(""), data);
            for (Database database : Database.ofStack(postgres.address(), data.resolve(""))) {
                database.restoreFrom(backup);
            }
        } finally {
            Child.stopAll(List.of(server));
            postgres.removePrograms();
        }
    }
}
