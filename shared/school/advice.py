"""For the teacher: what each wrong idea is, a picture of it, and five minutes of class to undo it."""

from collections.abc import Callable
from typing import NamedTuple

from shared.maths.explanations import Explanation, explain_comparison, explain_equivalence, explain_naming
from shared.maths.ideas import Idea
from shared.maths.written import Written


class Advice(NamedTuple):
    name: str
    example: str
    explanation: Callable[[], Explanation]
    activity: str


ADVICE: dict[Idea, Advice] = {
    "bigger_numbers": Advice(
        "Número maior, fração maior",
        "Diz que 1/8 é maior que 1/4, porque 8 é maior que 4.",
        lambda: explain_comparison(Written(1, 4), Written(1, 8), "bigger_numbers"),
        "Dê duas tiras de papel iguais a cada dupla. Uma é dobrada em 4 partes, a outra em 8. Antes, pergunte: "
        "se fosse chocolate, de qual você queria um pedaço? Recortem um pedaço de cada e ponham um sobre o outro.",
    ),
    "smaller_denominator": Advice(
        "Só olha o denominador",
        "Diz que 1/3 é maior que 5/6, porque terços são maiores que sextos.",
        lambda: explain_comparison(Written(5, 6), Written(1, 3), "smaller_denominator"),
        "Desenhe duas barras iguais, uma em terços e outra em sextos, e pinte 1/3. Vá pintando um sexto de cada vez: a "
        "turma diz “empatou!” e depois “passou!”. Conclua: contam o tamanho e a quantidade das partes.",
    ),
    "gaps": Advice(
        "Conta as partes que faltam",
        "Diz que 2/3 e 7/8 são iguais, porque nas duas falta uma parte.",
        lambda: explain_comparison(Written(7, 8), Written(2, 3), "gaps"),
        "Mostre duas tiras iguais. Corte fora 1/3 de uma e 1/8 da outra. Levante os pedaços cortados: qual é maior? "
        "Então qual tira ficou mais perto do inteiro? Peça que prevejam o caso de 3/4 e 9/10.",
    ),
    "part_to_part": Advice(
        "Compara parte com parte",
        "Vê 2 partes pintadas e 3 em branco, e escreve 2/3 em vez de 2/5.",
        lambda: explain_naming(Written(2, 5), "part_to_part"),
        "Chame 5 crianças à frente e peça que 2 se agachem. Pergunte primeiro quantas formam o grupo todo, e escreva "
        "esse número embaixo. Mude quantas se agacham: o número de baixo não muda.",
    ),
    "unequal_parts": Advice(
        "Aceita partes desiguais",
        "Chama de 1/4 qualquer um de 4 pedaços, mesmo de tamanhos diferentes.",
        lambda: explain_naming(Written(1, 4), "unequal_parts"),
        "Rasgue uma folha em 4 pedaços bem diferentes, entregue o menor a alguém e diga: “tome o seu quarto”. Deixe a "
        "turma protestar. Depois, cada dupla acha dois jeitos justos de dobrar uma folha em 4.",
    ),
    "swapped_terms": Advice(
        "Troca numerador e denominador",
        "Vê 3 de 4 partes pintadas e escreve 4/3.",
        lambda: explain_naming(Written(3, 4), "swapped_terms"),
        "Escreva “3 quartos” e pergunte qual palavra dá o nome do pedaço: ela vai embaixo. Peça que desenhem 3 quartos "
        "e 4 terços de um bolo. Em qual dos dois foi preciso mais de um bolo?",
    ),
    "decimal_reading": Advice(
        "Lê o traço como vírgula",
        "Põe 1/4 perto de 1,4 na reta.",
        lambda: explain_naming(Written(1, 4), "decimal_reading"),
        "Trace no quadro uma reta de 0 a 2 reais. Onde fica R$ 1,40? E 1 real repartido entre 4 crianças? Marquem os "
        "dois pontos, e repitam com 1/2 e R$ 1,20.",
    ),
    "counting_marks": Advice(
        "Conta os risquinhos da reta",
        "Conta o risquinho do zero, e para em 2/5 ao procurar 3/5.",
        lambda: explain_naming(Written(3, 5), "counting_marks"),
        "Risque no chão um caminho de 0 a 1 com 5 espaços iguais. Uma criança parada no zero ainda não andou nada. A "
        "turma conta cada pulo em voz alta: um quinto, dois quintos… Quantos pulos há, e quantos risquinhos?",
    ),
    "same_number": Advice(
        "Soma o mesmo número aos dois termos",
        "Acha que 1/2 é igual a 3/4, porque somou 2 em cima e embaixo.",
        lambda: explain_equivalence(Written(1, 2), Written(2, 4), Written(3, 4), "same_number"),
        "Cada criança dobra uma tira ao meio e pinta 1/2. Dobra de novo e abre: quantas partes há, e quantas estão "
        "pintadas? Dobra mais uma vez. Anotem 1/2, 2/4 e 4/8: que conta leva de uma à outra?",
    ),
    "one_term": Advice(
        "Muda só um dos termos",
        "Transforma 2/3 em 2/6: dobra o denominador e esquece o numerador.",
        lambda: explain_equivalence(Written(2, 3), Written(4, 6), Written(2, 6), "one_term"),
        "Desenhe um retângulo com 2/3 pintados, em faixas de pé. Corte tudo ao meio com um traço deitado. As partes "
        "pintadas escaparam do corte? Contem de novo as pintadas e o total.",
    ),
    "complement": Advice(
        "Responde com a parte que sobra",
        "Vê 1 de 4 partes pintada e responde 3/4.",
        lambda: explain_naming(Written(1, 4), "complement"),
        "Mostre uma barra pintada em parte. Metade da turma diz a fração pintada, e a outra metade, a que está em "
        "branco; juntas, dão 1 inteiro. Depois, antes de responder, todos sublinham qual parte a pergunta pede.",
    ),
}
