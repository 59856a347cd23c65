package dev.casewright.qa.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;

/** The gateway's database in a running stack's data folder. */
final class Database implements AutoCloseable {
    private static final int PORT_LINE = 3;

    private final Connection connection;

    Database(Path data) throws IOException, SQLException {
        connection = connect(data, "socketTimeout=15&readOnly=true");
    }

    /** Runs statements that may take minutes. */
    static void change(Path data, String... statements) throws IOException, SQLException {
        try (Connection writer = connect(data, "socketTimeout=300");
                Statement statement = writer.createStatement()) {
            for (String sql : statements) {
                statement.execute(sql);
            }
        }
    }

    private static Connection connect(Path data, String settings) throws IOException, SQLException {
        int port = Integer.parseInt(Files.readAllLines(data.resolve("postgres/postmaster.pid"))
                .get(PORT_LINE)
                .strip());
        return DriverManager.getConnection(
                "jdbc:postgresql://127.0.0.1:" + port + "/gateway?loginTimeout=10&" + settings,
                "gateway",
                Files.readString(data.resolve("secrets/gateway")).strip());
    }

    /** The bytes of every live row. The outbox is left out, since its rows are deleted once they are sent. */
    long rowBytes() throws SQLException {
        long bytes = 0;
        for (String table : column("select format('%I.%I', schemaname, tablename) from pg_tables"
                + " where schemaname = current_schema() and tablename <> 'outbox'")) {
            bytes += number("select coalesce(sum(pg_column_size(t.*)), 0) from " + table + " t");
        }
        return bytes;
    }

    /** The bytes of its files, with indexes and the old versions of rows that are yet to be vacuumed. */
    long fileBytes() throws SQLException {
        return number("select pg_database_size(current_database())");
    }

    long unsentEvents() throws SQLException {
        return number("select count(*) from outbox");
    }

    private long number(String query) throws SQLException {
        return Long.parseLong(column(query).get(0));
    }

    private List<String> column(String query) throws SQLException {
        try (Statement statement = connection.createStatement();
                ResultSet rows = statement.executeQuery(query)) {
            List<String> values = new ArrayList<>();
            while (rows.next()) {
                values.add(rows.getString(1));
            }
            return values;
        }
    }

    @Override
    public void close() throws SQLException {
        connection.close();
    }
}
