package dev.casewright.local;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;

/**
 * Where Kafka and PostgreSQL answer.
 *
 * @param kafka the bootstrap address, as {@code host:port}
 * @param postgres the database server's address, as {@code host:port}
 * @param postgresPassword the password of the role {@code postgres}
 */
public record Servers(String kafka, String postgres, String postgresPassword) {
    /** The superuser's connection to a database. */
    public Connection connect(String database) throws SQLException {
        return DriverManager.getConnection(
                "jdbc:postgresql://" + postgres + "/" + database + "?loginTimeout=10", "postgres", postgresPassword);
    }

    @Override
    public String toString() {
        return "Kafka at " + kafka + ", PostgreSQL at " + postgres;
    }
}
