import csv
import io
import zipfile

import pytest

from shared.saves.bundle import Refused
from shared.school import spreadsheet
from shared.school.plan import Plan, subject_for
from shared.school.report import Report
from shared.school.result import Result
from shared.school.roster import class_key, read_roster
from web.teacher.uploads import text_of

NAMES = {1: "Ana Conceição", 2: "João D'Ávila", 3: "Kauã"}
SHEET = (
    "Nº;Nome do aluno;RA;Nome da mãe\r\n1;Ana Conceição;1234;Maria\r\n2;João D'Ávila;5678;Rita\r\n3;Kauã;9012;Lia\r\n"
)


@pytest.mark.parametrize(
    "text",
    [
        "Ana Conceição\nJoão D'Ávila\nKauã",
        "Lista do 5º A\n\n Ana  Conceic\u0327ão \n\nJoão D'Ávila\n• Kauã\n",
        "Ana Conceição, João D'Ávila, Kauã",
        "Escola Rui Barbosa\n01 - Ana Conceição\n2. João D'Ávila\n3) Kauã\nTotal: 3",
        "3\tKauã\t\n1\tAna Conceição\t\n2\tJoão D'Ávila\t",
        "Ana Conceição;1\nJoão D'Ávila;2\nKauã;3",
        "NOME\nAna Conceição\nJoão D'Ávila\nKauã",
        SHEET,
        "sep=;\nDiário de classe;;;\n;;;\n" + SHEET.replace("Nº", "N° da chamada"),
        SHEET.replace(";", ","),
        'Nome,Sobrenome,Email\nAna,Conceição,a@b.c\n"João",D\'Ávila,j@b.c\nKauã,,k@b.c',
    ],
)
def test_a_list_reads_the_same_however_it_is_written(text):
    assert read_roster(text, "5A") == {"5A": NAMES}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16"])
@pytest.mark.parametrize("text", [SHEET, "1;Zé", "Conceição\nÍcaro\nAntônio", "Ana\nBia\n"])
def test_a_file_reads_the_same_however_it_is_saved(text, encoding):
    assert text_of(text.encode(encoding)) == text


def test_a_zipped_chat_is_read_and_a_workbook_is_refused():
    def zipped(name):
        with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
            archive.writestr(name, "olá")
        return file.getvalue()

    assert text_of(zipped("_chat.txt")) == "olá"
    with pytest.raises(Refused, match="Salvar como CSV"):
        text_of(zipped("xl/workbook.xml"))


def test_one_file_may_hold_several_classes():
    text = "Turma;Nº;Aluno\n5º A;1;Ana\n5º B;1;Silva, Bia\n5A;2;Caio"
    assert read_roster(text, "") == {"5º A": {1: "Ana", 2: "Caio"}, "5º B": {1: "Silva, Bia"}}
    assert class_key("Turma 5º ano A") == class_key("5°a") != class_key("5B")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("1 Ana\n2 Bia\n2 Caio", "linha 3, o número 2 se repete"),
        ("1 Ana\n64 Bia", "linha 2.*de 1 a 63"),
        ("1 Ana\nBia\n3 Caio", "linha 2, falta o número de Bia"),
        ("Nº;Nome\n;Ana\n2;Bia\n3;Caio", "linha 2, falta o número de Ana"),
        ("Nº;Turma\n1;5A", "nenhuma coluna se chama Nome"),
        (" \n;;", "nenhum nome"),
        ("Ana\n" * 5001, "mais de 5000 linhas"),
    ],
)
def test_a_doubtful_list_is_refused_with_its_cause(text, cause):
    with pytest.raises(Refused, match=cause):
        read_roster(text, "5A")


def test_no_cell_becomes_a_formula_or_a_date():
    plan = Plan(subject_for(["H1"]), 4)
    names = {1: '=HYPERLINK("x";"y")', 2: "@Bia", 3: "Zé; o do fundo", 4: "-2+3"}
    report = Report(plan, [Result(plan, 1, 1, 4, (3,))], names)
    rows = list(csv.reader(io.StringIO(spreadsheet.table([("5/1", report)], ["H1"], ";")), delimiter=";"))
    assert [row[2] for row in rows[1:]] == ["'" + names[1], "'@Bia", names[3], "'-2+3"]
    assert rows[1][:2] + rows[1][3:7] == ["'5/1", "1", "1", "3", "4", "75"]
