<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.jflang</groupId>
    <artifactId>jflang</artifactId>
    <version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>
  <artifactId>prelink</artifactId>

  <properties>
    <!-- A build tool: it stays out of the installation. -->
    <jar.folder>${project.build.directory}</jar.folder>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.ow2.asm</groupId>
      <artifactId>asm-commons</artifactId>
      <version>9.9.1</version>
    </dependency>
    <!-- Only so that the jars are there to rewrite. -->
    <dependency>
      <groupId>org.jflang</groupId>
      <artifactId>driver</artifactId>
      <version>${project.version}</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <executions>
          <execution>
            <id>prelink</id>
            <phase>package</phase>
            <goals>
              <goal>exec</goal>
            </goals>
            <configuration>
              <executable>${java.home}/bin/java</executable>
              <arguments>
                <argument>-XX:TieredStopAtLevel=1</argument>
                <argument>-cp</argument>
                <classpath/>
                <argument>org.jflang.prelink.Prelink</argument>
                <argument>${dist}/lib/jflang/jflang-shared.jar</argument>
                <argument>${dist}/lib/jflang/jflang-flang1.jar</argument>
                <argument>${dist}/lib/jflang/jflang-flang2.jar</argument>
                <argument>${dist}/lib/jflang/jflang-driver.jar</argument>
              </arguments>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
