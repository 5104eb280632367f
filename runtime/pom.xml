<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.jflang</groupId>
    <artifactId>jflang</artifactId>
    <version>0.1.0</version>
    <relativePath>../pom.xml</relativePath>
  </parent>
  <artifactId>runtime</artifactId>
  <packaging>pom</packaging>

  <dependencies>
    <!-- The intrinsic modules are compiled by the compiler itself. -->
    <dependency>
      <groupId>org.jflang</groupId>
      <artifactId>driver</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <executions>
          <execution>
            <id>libraries</id>
            <phase>package</phase>
            <goals>
              <goal>exec</goal>
            </goals>
            <configuration>
              <executable>make</executable>
              <arguments>
                <argument>-s</argument>
                <argument>-j2</argument>
                <argument>all</argument>
                <argument>target-modules</argument>
                <argument>DIST=${dist}</argument>
                <argument>BUILD=${project.build.directory}/native</argument>
                <argument>GENERATED=${generated}/c</argument>
              </arguments>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
